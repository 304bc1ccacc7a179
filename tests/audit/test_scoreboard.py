"""Effects under metrics that are no plain mean."""

from types import SimpleNamespace

from yardstick_kit.analysis.audit.scoreboard import Scoreboard
from yardstick_kit.analysis.running_totals import RunningTotals, TotalsWithout
from yardstick_scorer.metrics import GroupMean, Mean, Pooled

ERROR_RATE = Pooled("rate", "Rate", "", "errors", "words", higher_is_better=False)


def board(metric, **documents):
    counts = {name: dict(zip("ab", own, strict=True)) for name, own in documents.items()}
    return Scoreboard(SimpleNamespace(names={}), metric, "ab", counts)


def test_a_pooled_metric_where_lower_is_better():
    short = [{"errors": 1, "words": 1}, {"errors": 0, "words": 1}]
    long = [{"errors": 9, "words": 99}, {"errors": 20, "words": 99}]
    scores = board(ERROR_RATE, short=short, long=long)
    assert (scores.figures, scores.ranks) == ({"a": 0.1, "b": 0.2}, {"a": 1, "b": 2})
    assert not scores.effect_without(["short"], "So").moves
    assert scores.effect_without(["long"], "So").text == "So, b passes a (ranks 1 and 2 swap)."


def test_leaving_out_all_that_a_metric_applies_to():
    scores = board(Mean("teds", "TEDS", ""), table=[{"teds": 1}, {"teds": 0}], prose=[{}, {}])
    assert scores.effect_without(["prose"], "So").text == "So, no score changes."
    assert "whole ranking rests on it" in scores.effect_without(["table"], "So").text


def test_leaving_out_every_output_of_a_system():
    scores = board(Mean("m", "M", ""), one=[{"m": 1}, {"m": 0}], two=[{"m": 1}, {"m": 0}])

    def without(*more):
        return scores.effect_without_outputs({("b", "one"), ("b", "two"), *more}).text

    assert without() == "That is every output of b, which is ranked 2."
    assert without(("a", "one")) == "They include every output of b, which is ranked 2."
    assert without(("a", "one"), ("a", "two")) == (
        "That is every output of 2 systems, the best ranked 1: a, b."
    )


def test_leaving_out_the_only_document_of_a_group():
    metric = GroupMean("overall", "Overall", "", "passed", "tests")
    outputs = [{"passed/x": 1, "tests/x": 1}, {"passed/y": 1, "tests/y": 4}, {"tests/y": 4}]
    whole = RunningTotals(outputs)
    assert [metric.figure(TotalsWithout(whole, it)) for it in outputs] == [1 / 8, 1 / 2, 5 / 8]
    whole.remove(outputs[:1])
    assert metric.figure(whole) == 1 / 8 and set(whole.names()) == {"passed/y", "tests/y"}


def test_a_brief_effect_names_a_new_leader_and_the_longest_move():
    figures = dict(zip("abcde", (5, 4, 3, 2, 1), strict=True))
    scores = Scoreboard(SimpleNamespace(names={}), Mean("m", "M", ""), figures, {}, figures)
    new_leader = scores.effect(figures | {"b": 6, "c": 0}, "So")
    assert new_leader.brief == "So, 5 ranks change: b rises from 2 to 1, c falls from 3 to 5."
    level = scores.effect(figures | {"c": 5}, "So")
    assert level.text == "So, c rises from 3 to 1 (shared), b falls from 2 to 3."
    same_leader = scores.effect(figures | {"c": 0}, "So")
    assert same_leader.brief == "So, 3 ranks change: c falls from 3 to 5."
