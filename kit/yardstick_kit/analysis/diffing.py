"""What changed between two runs, and how much each change moved each system.

The changes are made one at a time, in a fixed order, and the run is rescored after each. So the
moves add up to the whole difference exactly, and where two changes interact the later gets it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from yardstick_kit.analysis.regression import Trend, trends
from yardstick_kit.check.evaluate import Evaluation, evaluate
from yardstick_kit.check.scoring import metric_of, rules_of
from yardstick_kit.check.standings import as_float, rank_over
from yardstick_kit.check.verify import require_sound
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.manifest import Manifest, System
from yardstick_kit.core.formats.results import Standing
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.run import Evidence, Run, pick_run
from yardstick_scorer.metrics import Metric

# A rule set that computes in floats differs from an exact one by less than this.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Changes:
    """`keys` are scored differently now; `relabelled` keys only name another method or credit."""

    documents_added: list[str]
    documents_removed: list[str]
    keys: list[Document]
    relabelled: list[str]
    systems_added: list[str]
    systems_removed: list[str]
    recordings: list[str]
    judgments_added: list[str]


class Move(NamedTuple):
    """A document score that a step has changed."""

    document: str
    system: str
    old: float
    new: float


@dataclass(frozen=True)
class Step:
    """One cause, the evidence before and after it, and its effect on each system and document."""

    cause: str
    before: Evidence
    after: Evidence
    effects: dict[str, float]
    moves: list[Move]


@dataclass(frozen=True)
class Side:
    """One of the two runs, rescored. `ranking` is by the diff's metric."""

    run: Run
    evaluation: Evaluation
    ranking: list[Standing]


@dataclass(frozen=True)
class RunDiff:
    old: Side
    new: Side
    metric: Metric
    changes: Changes
    steps: list[Step]
    trends: dict[str, Trend]


def runs_to_diff(kit: Kit, old: str | None, new: str | None) -> tuple[Run, Run]:
    """The two runs named, or else the one named, or the latest, and its parent."""
    if old is not None and new is not None:
        return pick_run(kit, old), pick_run(kit, new)
    run = pick_run(kit, new or old)
    if run.manifest.parent is None:
        raise InputError(f"{run.id} follows no other run. Publish a second run, or name two.")
    return pick_run(kit, run.manifest.parent.id), run


def diff_runs(old: Run, new: Run, metric: str | None = None) -> RunDiff:
    if old.manifest.track != new.manifest.track:
        raise InputError(
            f"{old.id} is on the {old.manifest.track} track and {new.id} on the "
            f"{new.manifest.track} track. Name two runs of one track."
        )
    by = metric_of(new.manifest, metric)
    earlier, later = _side(old, metric), _side(new, metric)
    changes = _changes(old.manifest, new.manifest)
    steps = list(_steps(earlier, later, changes, metric))
    shared = _in_both(old.manifest, new.manifest, by)
    found = trends(by, earlier.evaluation, later.evaluation, new.manifest.seed) if shared else {}
    return RunDiff(earlier, later, by, changes, steps, found)


def _in_both(old: Manifest, new: Manifest, metric: Metric) -> bool:
    """Whether the old run's counts can be read by the new run's metric."""
    return old.rules == new.rules or any(it.name == metric.name for it in rules_of(old).metrics)


def _side(run: Run, metric: str | None) -> Side:
    evaluation = evaluate(require_sound(run)).raise_on_errors()
    ranking = _ranking(run, evaluation, metric) if metric else run.published.ranking
    return Side(run, evaluation, ranking)


def _ranking(evidence: Evidence, evaluation: Evaluation, metric: str | None) -> list[Standing]:
    """By the named metric. It is empty under rules that lack it."""
    ranking = evaluation.results.ranking
    if metric is None or evaluation.ratings:
        return ranking
    if (by := _metric(evidence, metric)) is None:
        return []
    systems = [line.system for line in ranking]
    return rank_over(evaluation.scores, systems, evaluation.scores, evaluation.metrics, by)


def _metric(evidence: Evidence, name: str | None) -> Metric | None:
    try:
        return metric_of(evidence.manifest, name)
    except InputError:
        return None


def _changes(old: Manifest, new: Manifest) -> Changes:
    documents = {document.id: document for document in old.documents}
    systems = {system.id: system for system in old.systems}
    kept = [document for document in new.documents if document.id in documents]
    kept_ids = {document.id for document in kept}
    new_systems = {system.id for system in new.systems}

    def recording(system: System) -> object:
        records = {key: path for key, path in system.records.items() if key in kept_ids}
        return records, system.readings

    return Changes(
        documents_added=[d.id for d in new.documents if d.id not in documents],
        documents_removed=[key for key in documents if key not in kept_ids],
        keys=[d for d in kept if _scored_against(d) != _scored_against(documents[d.id])],
        relabelled=[d.id for d in kept if _is_relabelled(documents[d.id], d)],
        systems_added=[s.id for s in new.systems if s.id not in systems],
        systems_removed=[key for key in systems if key not in new_systems],
        recordings=[
            s.id
            for s in new.systems
            if s.id in systems and recording(s) != recording(systems[s.id])
        ],
        judgments_added=[file.path for file in new.judgments if file not in old.judgments],
    )


def _scored_against(document: Document) -> tuple[str | None, ...]:
    return document.key.path, document.schema, document.locale


def _is_relabelled(old: Document, new: Document) -> bool:
    labels = {(key.method, key.credit) for key in (old.key, new.key)}
    return len(labels) > 1 and _scored_against(old) == _scored_against(new)


def _steps(old: Side, new: Side, changes: Changes, metric: str | None) -> Iterator[Step]:
    files = old.run.manifest.files | new.run.manifest.files
    before, was = Evidence(old.run.kit, replace(old.run.manifest, files=files)), old.evaluation
    edits = list(_edits(old.run.manifest, new.run.manifest, changes))
    for number, (cause, parts) in enumerate(edits, start=1):
        after = Evidence(old.run.kit, replace(before.manifest, **parts))
        now = new.evaluation if number == len(edits) else evaluate(after).raise_on_errors()
        scores = {line.system: line.score for line in _ranking(before, was, metric)}
        effects = {
            line.system: line.score - scores[line.system]
            for line in _ranking(after, now, metric)
            if line.system in scores
        }
        moves = _moves(
            _document_figures(before, was, metric), _document_figures(after, now, metric)
        )
        yield Step(cause, before, after, effects, moves)
        before, was = after, now


def _document_figures(
    evidence: Evidence, evaluation: Evaluation, metric: str | None
) -> dict[tuple[str, str], float]:
    by = _metric(evidence, metric)
    figures = {
        (document, system): as_float(by.over([score.counts])) if metric else score.score
        for document, scores in evaluation.scores.items()
        for system, score in scores.items()
        if by
    }
    return {output: figure for output, figure in figures.items() if figure is not None}


def _moves(was: dict[tuple[str, str], float], now: dict[tuple[str, str], float]) -> list[Move]:
    return [
        Move(*output, was[output], figure)
        for output, figure in now.items()
        if output in was and abs(was[output] - figure) > _ROUNDING
    ]


def _edits(
    old: Manifest, new: Manifest, changes: Changes
) -> Iterator[tuple[str, dict[str, object]]]:
    """Each cause that applies, with the members of the manifest that it replaces."""
    removed = set(changes.documents_removed)
    kept = [document for document in old.documents if document.id not in removed]
    corrected = {document.id: document for document in changes.keys}
    if removed:
        yield "documents_removed", {"documents": kept}
    if old.rules != new.rules:
        yield "rules", {"rules": new.rules}
    if old.policy != new.policy:
        yield "policy", {"policy": new.policy, "verdicts": old.verdicts or new.verdicts}
    if old.verdicts != new.verdicts:
        yield "verdicts", {"verdicts": new.verdicts}
    if corrected:
        yield "keys", {"documents": [corrected.get(document.id, document) for document in kept]}
    if changes.recordings:
        yield "recordings", {"systems": new.systems}
    if changes.documents_added:
        yield "documents_added", {"documents": new.documents, "systems": new.systems}
    if old.judgments != new.judgments:
        yield "judgments", {"judgments": new.judgments}
    if old.judgments and old.seed != new.seed:
        yield "seed", {"seed": new.seed}
