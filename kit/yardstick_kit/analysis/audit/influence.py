"""How much of a ranking rests on single documents."""

from collections import Counter
from collections.abc import Iterator

from yardstick_kit.analysis.audit.findings import (
    Case,
    Finding,
    by_effect,
    document_case,
    explain,
)
from yardstick_kit.analysis.audit.scoreboard import Scoreboard
from yardstick_kit.analysis.running_totals import RunningTotals, TotalsWithout
from yardstick_kit.core.wording import counted
from yardstick_scorer.metrics import Counts, RatioMetric, Totals

# A document is heavy if it carries this much of the score, and this many times an even share.
_HEAVY_SHARE = 0.1
_HEAVY_TIMES = 4


def decisive_documents(board: Scoreboard) -> Iterator[Finding]:
    if len(board.counts) < 2 or not board.figures:
        return
    totals = {system: RunningTotals(own) for system, own in board.columns(board.counts).items()}
    effects = {}
    for document, own in board.counts.items():
        rest = {s: board.metric.figure(TotalsWithout(totals[s], own[s])) for s in board.figures}
        figures = {system: float(figure) for system, figure in rest.items() if figure is not None}
        if board.moves(figures):
            effects[document] = board.effect(figures, f"Without {document}")
    cases = []
    for document in sorted(effects, key=lambda document: by_effect(effects[document])):
        moves = effects[document].moves
        gainer = max(moves, key=lambda move: move.rank - move.new_rank).system
        note, shown = f"without it, {board.describe(moves)}", explain(board.run, gainer, document)
        cases.append(Case(note, shown, None, document, witness=gainer))
    if cases:
        count = board.covered(board.counts)
        summary = f"Leaving out one document changes a rank, for {len(cases):,} of the {count:,}."
        yield Finding("decisive_document", summary, effects[cases[0].document or ""], cases)


def heavy_documents(board: Scoreboard) -> Iterator[Finding]:
    """Documents with an outsize part in a pooled or grouped metric, by the leader's counts."""
    if not isinstance(board.metric, RatioMetric) or not board.figures:
        return
    leader = next(iter(board.figures))
    outputs = {document: own[leader] for document, own in board.counts.items()}
    parts = list(_parts(board.metric, outputs))
    shares = Counter[str]()
    for document, _, _, share in parts:
        shares[document] += share  # type: ignore[assignment]
    least = max(_HEAVY_SHARE, _HEAVY_TIMES / len(shares)) if shares else 1
    heavy = [document for document, share in shares.most_common() if share >= least]
    if not heavy:
        return
    largest = {part[0]: part for part in sorted(parts, key=lambda part: part[3])}
    cases = []
    for document in heavy:
        _, name, size, _ = largest[document]
        note = (
            f"carries {shares[document]:.1%} of the score, most of it by {name} (it has {size:g})"
        )
        cases.append(document_case(board.run, document, note))
    document, name, size, share = largest[heavy[0]]
    if size == 1:
        headline = (
            f"A single decision is {share:.1%} of the score: the one in {name} on {document}."
        )
    else:
        headline = f"One document, {document}, is {shares[document]:.1%} of the score."
    caution = f"An even share of {counted(len(shares), 'document')} is {1 / len(shares):.1%}."
    effect = board.effect_without(heavy[:1], f"Without {document}")
    yield Finding("heavy_document", headline, effect, cases, caution)


def _parts(
    metric: RatioMetric, outputs: dict[str, Counts]
) -> Iterator[tuple[str, str, float, float]]:
    """Each document's part in each ratio: the document, the count, its size, and its share."""
    ratios = []
    for above, below in metric.ratios(Totals(outputs.values())):
        name = below or above
        sizes = {d: float(own[name]) if below else 1.0 for d, own in outputs.items() if name in own}
        if total := sum(sizes.values()):
            ratios.append((name, sizes, total))
    for name, sizes, total in ratios:
        for document, size in sizes.items():
            yield document, name, size, size / total / len(ratios)
