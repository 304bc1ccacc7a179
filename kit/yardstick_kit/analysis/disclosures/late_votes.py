"""Votes that came after a published run, and turn the order of a rating."""

from collections.abc import Iterator, Sequence

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.analysis.disclosures.judgments import wins_in
from yardstick_kit.check.evaluate import Evaluation, evaluate
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.results import Results, Standing
from yardstick_kit.core.run import results_path
from yardstick_kit.core.wording import counted


def added_judgments(history: History, evaluation: Evaluation) -> Iterator[Disclosure]:
    used = history.manifest.judgments
    in_use = {file.path for file in used}
    additions = [file for file in used if in_use.issuperset(file.replaces)]
    published = [{file.path for file in run.judgments} for run in history.earlier_runs]
    published += [set(filter(run.covers, in_use)) for run in history.earlier_elsewhere]
    stages = [[file for file in additions if file.path not in own] for own in published]
    for late in sorted(stages, key=len, reverse=True):
        if not late or late == used:
            continue
        rest = altered(history.run, judgments=[file for file in used if file not in late])
        if risen := _risen(_ranking_of(rest, history), evaluation.results.ranking):
            yield _late_votes(wins_in(history, late).total(), risen, rest)
            return


def _late_votes(votes: int, risen: dict[str, int], rest: Evidence) -> Disclosure:
    summary = (
        f"After an earlier run, the rating gained {counted(votes, 'vote')}, and so another order. "
        f"That favours {listed(list(risen), 3)}."
    )
    cases = [Case(f"had rank {rank} without them", system) for system, rank in risen.items()]
    return Disclosure("added_later", summary, cases, "Without those votes", lambda: rest)


def _ranking_of(votes: Evidence, history: History) -> Sequence[Standing]:
    """Rating takes seconds, so an earlier run that computed the same rating stands in for it."""
    own = votes.manifest
    for run in history.earlier_runs:
        is_alike = (run.judgments, run.rules, run.seed) == (own.judgments, own.rules, own.seed)
        if is_alike and not run.numbers_from:
            path = results_path(run.id)
            return decode(history.read(path), Results, path).ranking
    return evaluate(votes).results.ranking


def _risen(before: Sequence[Standing], after: Sequence[Standing]) -> dict[str, int]:
    """The earlier rank of each system that has caught up with another, or pulled ahead of it."""
    # Votes spell a system in any case, and the commonest spelling is shown.
    ranks = {line.system.casefold(): line.rank for line in before}
    now = {line.system: line.rank for line in after if line.system.casefold() in ranks}
    was = {system: ranks[system.casefold()] for system in now}
    return {
        system: was[system]
        for system in now
        for other in now
        if (was[system] > was[other] and now[system] <= now[other])
        or (was[system] == was[other] and now[system] < now[other])
    }
