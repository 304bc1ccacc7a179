"""Documents that came late.

A kit may grow, so they are reported only if the order is another without them. Every earlier stage
of the kit is tried, since a publisher could otherwise choose the one to be measured against.
"""

from collections.abc import Iterator, Set
from functools import cached_property
from heapq import merge

from yardstick_kit.analysis.disclosures.coverage import exact_ranks, ranks_over
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, without_documents
from yardstick_kit.analysis.disclosures.favour import whom_it_favours
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.analysis.running_totals import RunningTotals
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.standings import counts_of
from yardstick_kit.core.formats.manifest import Manifest
from yardstick_kit.core.wording import counted


def added_documents(history: History, evaluation: Evaluation) -> Iterator[Disclosure]:
    contests = _contests(evaluation)
    stages = _late_documents(history, set(evaluation.scores))
    turning = (late for late in stages if any(it.is_turned_by(late) for it in contests))
    if late := next(turning, None):
        rest = without_documents(history.run, late)
        summary = (
            f"After outputs existed, the ranking gained {counted(len(late), 'document')}, and so "
            f"another order. {whom_it_favours(history.run, evaluation, rest)}"
        )
        cases = [Case("came after outputs existed", None, key) for key in sorted(late)]
        yield Disclosure("added_later", summary, cases, "Without those documents", lambda: rest)


def _late_documents(history: History, used: set[str]) -> Iterator[set[str]]:
    """Those that came after each earlier run and with each late addition, the most first."""
    elsewhere = [it for it in history.earlier_elsewhere if _had_outputs(history, it, used)]
    after_runs = [used - _documents_held(history, it) for it in history.earlier_runs + elsewhere]
    after_runs.sort(key=len, reverse=True)
    return filter(None, merge(after_runs, _since_additions(history, used), key=len, reverse=True))


def _had_outputs(history: History, run: Manifest, documents: set[str]) -> bool:
    return run.format > 1 and not documents.isdisjoint(history.recorded_at_runs[run.id])


def _since_additions(history: History, used: set[str]) -> Iterator[set[str]]:
    arrivals = {
        document: number
        for number, batch in enumerate(history.batches)
        for document in used.intersection(batch.after_outputs)
    }
    for first in sorted(set(arrivals.values())):
        yield {document for document, number in arrivals.items() if number >= first}


def _documents_held(history: History, run: Manifest) -> set[str]:
    """A document that a run left out was in the kit all the same, unless it was another file."""
    batches = [batch for path, batch in history.all_batches.items() if run.covers(path)]
    latest = {entry.id: entry for batch in batches for entry in batch.documents}
    return {entry.id for entry in run.documents if entry.track == history.manifest.track} | {
        now.id
        for now in history.manifest.documents
        if (was := latest.get(now.id))
        and was.track == now.track
        and was.sha256 in (None, now.sha256)
    }


class _Contest:
    """Some systems' order on the documents that all of them have, and on the earlier of those."""

    def __init__(self, evaluation: Evaluation, documents: Set[str], systems: list[str]) -> None:
        self._evaluation, self._documents, self._systems = evaluation, documents, systems
        self._counted: Set[str] = set()
        self._totals = {system: RunningTotals() for system in systems}

    @cached_property
    def _final_ranks(self) -> dict[str, int]:
        return ranks_over(self._evaluation, self._documents, self._systems)

    def is_turned_by(self, late: Set[str]) -> bool:
        early = self._documents - late
        return bool(early) and self._ranks_on(early) != self._final_ranks

    def _ranks_on(self, documents: Set[str]) -> dict[str, int]:
        metric, scores = self._evaluation.metrics[0], self._evaluation.scores
        gained, lost = documents - self._counted, self._counted - documents
        self._counted = documents
        figures = {}
        for system, totals in self._totals.items():
            totals.add(counts_of(system, gained, scores))
            totals.remove(counts_of(system, lost, scores))
            if (figure := metric.figure(totals)) is not None:
                figures[system] = figure
        return exact_ranks(figures, metric)


def _contests(evaluation: Evaluation) -> list[_Contest]:
    """Among the ranked systems, and between them and each unranked one."""
    documents, ranked = set(evaluation.scores), [it.system for it in evaluation.results.ranking]
    return [_Contest(evaluation, documents, ranked)] + [
        _Contest(evaluation, documents.difference(gap.missing), [*ranked, gap.system])
        for gap in evaluation.results.unranked
    ]
