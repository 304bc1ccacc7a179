"""All that a run states reaches its rule set: the pointer, the policy, and `--plain`."""

import json
from types import SimpleNamespace

import pytest

from tests.kits import invoice, write_files
from yardstick_kit import InputError, Kit, publish, record
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.rating import read_run_judgments
from yardstick_kit.check.scoring import metric_of, prepare, score_reply
from yardstick_kit.check.verdicts import on_record
from yardstick_kit.core.errors import IntegrityError
from yardstick_kit.core.kit import find_kit
from yardstick_kit.core.run import Reply, pick_run
from yardstick_scorer.contract import Question, Task
from yardstick_scorer.rules.py_pdf import PY_PDF
from yardstick_scorer.shared.field_rules import FieldRules


def scores(kit):
    verdict = Kit(kit).reproduce("later")
    assert verdict
    return {line["system"]: line["score"] for line in verdict.details["runs"][0]["ranking"]}


def test_the_pointer_and_the_policy(kit, tmp_path):
    outputs = {f"wrapped/doc{n}.json": {"answer": invoice(n)} for n in (1, 2, 3)}
    write_files(tmp_path, {**outputs, "policy.json": {"/total": {"ignore": True}}})
    record(kit, "wrapped", source=tmp_path / "wrapped", pointer="/answer")
    publish(kit, name="later", policy=tmp_path / "policy.json")
    assert scores(kit) == {"careful": 1, "hasty": 1, "wrapped": 1}


def test_plain_definitions_are_used_only_on_request(invoice_kit, monkeypatch):
    asked, plain = [], FieldRules.plain
    monkeypatch.setattr(FieldRules, "plain", lambda rules: asked.append(rules) or plain(rules))
    assert Kit(invoice_kit).reproduce() and not asked
    assert Kit(invoice_kit).reproduce(plain=True) and asked


def test_a_metric_by_its_name(invoice_kit):
    manifest = pick_run(find_kit(invoice_kit), None).manifest
    assert metric_of(manifest).name == "accuracy"
    assert metric_of(manifest, "Recall").name == "recall"
    with pytest.raises(InputError, match="They have: accuracy, "):
        metric_of(manifest, "speed")


def test_a_reader_is_told_what_was_overruled_left_open_and_left_out():
    one, two = "1" * 64, "2" * 64
    files = {
        "first": {"judge": "small-1", "verdicts": {one: False}},
        "later": {"judge": "same.py", "kind": "program", "verdicts": {one: True}},
    }
    history = dict.fromkeys(["data/catalog/0001.json", "data/verdicts/0003.json"])
    evidence = SimpleNamespace(
        manifest=SimpleNamespace(verdicts=list(files), files=files, history=history),
        read=lambda path: json.dumps({"format": 2, **files[path]}).encode(),
    )
    found = on_record(evidence, [one, two])
    assert found.sentences() == [
        "1 decision taken on record, not recomputed: 1 from same.py (a program).",
        "same.py overruled 1 verdict of small-1. No reason is given.",
        "1 question without a verdict counted as failed.",
        "The run leaves out the verdicts in data/verdicts/0003.json.",
    ]
    assert list(found.as_json()) == ["taken", "open", "judges", "overruled", "left_out"]
    assert on_record(evidence, []).sentences() == []


def test_rules_get_the_verdicts_on_record_and_no_policy_that_they_do_not_take():
    question = Question("same", "a", "b")
    evidence = SimpleNamespace(
        manifest=SimpleNamespace(policy="policy"), verdicts={question.id: True}, read=str.encode
    )
    document = SimpleNamespace(key=SimpleNamespace(path="key"), schema=None, locale="de")
    rules = SimpleNamespace(needs_schema=False, takes_policy=False, prepare=lambda task: task)
    task = prepare(evidence, document, rules)
    assert (task.key, task.locale, task.policy, task.judge(question)) == (b"key", "de", None, True)


def test_an_empty_output_is_scored_as_it_is():
    reply = Reply(SimpleNamespace(status="ok", pointer=None), b"")
    assert score_reply(PY_PDF.prepare(Task(key=b"")), reply).counts == {"similarity": 1}


def test_the_judgments_of_several_files_add_up():
    line = b'{"a": "x", "b": "y", "winner": "a"}\n'
    files = [SimpleNamespace(path=path) for path in ("1.jsonl", "2.jsonl")]
    evidence = SimpleNamespace(
        manifest=SimpleNamespace(id="r", judgments=files), read=lambda _: line
    )
    assert read_run_judgments(evidence).wins() == {("x", "y"): 2}


def test_the_gravest_error_decides_how_an_evaluation_ends():
    evaluation = Evaluation(None, [], errors=[InputError("a"), IntegrityError("b")])
    with pytest.raises(IntegrityError):
        evaluation.raise_on_errors()
