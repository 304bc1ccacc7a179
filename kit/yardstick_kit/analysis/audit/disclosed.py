"""A finding for each disclosure, with the ranking as it would otherwise be."""

from yardstick_kit.analysis import disclosures
from yardstick_kit.analysis.audit.alternatives import Alternative
from yardstick_kit.analysis.audit.findings import (
    Case,
    Effect,
    Finding,
    Move,
    any_witness,
    command,
    explain,
)
from yardstick_kit.analysis.audit.scoreboard import Figures, Scoreboard, figures_of, ranks_of
from yardstick_kit.analysis.disclosures import Disclosure, evaluate_otherwise
from yardstick_kit.analysis.leaderboard import Leaderboard
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.standings import counts_of
from yardstick_kit.core.errors import KitError
from yardstick_kit.core.run import Run
from yardstick_scorer.metrics import Metric

_UNMEASURED = "The kit does not show what the ranking would otherwise be."


def disclosure_findings(
    board: Scoreboard, standings: Leaderboard
) -> tuple[list[Finding], list[Alternative]]:
    """The findings, and the figures without each choice where the kit holds enough to tell."""
    findings, alternatives = [], []
    for disclosure in standings.disclosures:
        other = _otherwise(board, standings.evaluation, disclosure)
        cases = [_case(board.run, case) for case in disclosure.cases]
        cases = cases or [Case(disclosure.summary, command(board.run, "ranking"))]
        effect = other.effect if other else Effect(_UNMEASURED)
        findings.append(Finding(disclosure.kind, disclosure.summary, effect, cases))
        alternatives += [other] if other else []
    return findings, alternatives


def _otherwise(
    board: Scoreboard, evaluation: Evaluation, disclosure: Disclosure
) -> Alternative | None:
    if disclosure.otherwise is None or disclosure.condition is None:
        return None
    try:
        other = evaluate_otherwise(board.run, evaluation, disclosure.otherwise()).raise_on_errors()
    except KitError:
        return None
    metric = next((it for it in other.metrics if it.name == board.metric.name), other.metrics[0])
    condition = disclosure.condition
    if metric.name != board.metric.name:
        condition += f", which ranks by {metric.title} and has no {board.metric.title}"
    figures = {line.system: line.score for line in other.results.ranking}
    if other.scores:
        figures = figures_of(metric, {s: counts_of(s, other.scores, other.scores) for s in figures})
    if not figures:
        return None
    effect = _effect(board, figures, metric, condition)
    return Alternative(disclosure.kind, disclosure.condition, metric, figures, effect, [])


def _effect(board: Scoreboard, figures: Figures, metric: Metric, condition: str) -> Effect:
    """Unlike other changes, this one may bring in a system that the run left out."""
    ranks = ranks_of(figures, metric)
    added = [system for system in ranks if system not in board.ranks]
    if not added:
        return board.effect(figures, condition, metric)
    moves = tuple(
        Move(system, board.ranks[system], rank)
        for system, rank in ranks.items()
        if board.ranks.get(system, rank) != rank
    )
    parts = [
        f"{board.name(s)} would take rank {ranks[s]} with {board.shown(figures[s])}" for s in added
    ]
    brief = f"{condition}, {', '.join(parts)}."
    text = f"{brief} In that ranking, {board.describe(moves)}." if moves else brief
    return Effect(text, moves, rank_at_stake=ranks[added[0]], brief=brief)


def _case(run: Run, case: disclosures.Case) -> Case:
    """A case may be about a system or a document that is not in the run."""
    records = next((s.records for s in run.manifest.systems if s.id == case.system), {})
    witness = case.system if records else any_witness(run, case.document or "")
    document = case.document or next(iter(records), None)
    if witness and document and (not records or document in records):
        shown = explain(run, witness, document)
        return Case(case.note, shown, case.system, case.document, witness=witness)
    return Case(case.note, command(run, "ranking"), case.system, case.document)
