"""Orders that rest on which systems were recorded for every document."""

from collections.abc import Collection, Iterator, Mapping

from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    altered,
    without_documents,
)
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.standings import figures_over
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.wording import counted
from yardstick_scorer.metrics import Metric, Number
from yardstick_scorer.shared.ranking import ranked


def unranked_rivals(run: Evidence, evaluation: Evaluation) -> Iterator[Disclosure]:
    """Unranked systems that are first, or ahead of a ranked one, on the documents they have."""
    others = [line.system for line in evaluation.results.ranking]
    cases, clauses, gaps = [], [], []
    for gap in evaluation.results.unranked:
        covered = evaluation.scores.keys() - gap.missing
        ranks = ranks_over(evaluation, covered, [gap.system, *others])
        rank = ranks.pop(gap.system, None)
        if rank and ranks and (rank == 1 or rank < max(ranks.values())):
            note = (
                f"has no record for {counted(len(gap.missing), 'document')}, and would take rank "
                f"{rank} on the other {len(covered):,}"
            )
            cases.append(Case(note, gap.system))
            clauses.append(f"{run.names[gap.system]} {note}")
            gaps.append(gap)
    if cases:
        summary = f"A system that could change the ranking has no rank: {'; '.join(clauses)}."
        # The documents that all of them have may be too few to say anything.
        fullest = min(gaps, key=lambda gap: len(gap.missing))
        systems = [it for it in run.manifest.systems if it.id in (fullest.system, *others)]
        rest = altered(without_documents(run, set(fullest.missing)), systems=systems)
        count = counted(len(rest.manifest.documents), "document")
        condition = f"On the {count} that {run.names[fullest.system]} has"
        yield Disclosure("partial_take", summary, cases, condition, lambda: rest)


def ranks_over(
    evaluation: Evaluation, documents: Collection[str], systems: list[str]
) -> dict[str, int]:
    metric = evaluation.metrics[0]
    figures = figures_over(documents, systems, evaluation.scores, metric) if documents else {}
    return exact_ranks(figures, metric)


def exact_ranks(figures: Mapping[str, Number], metric: Metric) -> dict[str, int]:
    return {it: rank for rank, it in ranked(figures, higher_is_better=metric.higher_is_better)}
