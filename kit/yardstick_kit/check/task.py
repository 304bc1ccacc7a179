"""The task digest: one hash over documents, schemas, instructions and keys, fixed in advance."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set

from msgspec.structs import asdict

from yardstick_kit.core.catalog import Catalog, batch_paths
from yardstick_kit.core.errors import KitError
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.catalog import Batch, Document
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import sha256
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import Run, manifest_path, superseded

Task = dict[str, dict[str, str | None]]
"""By document: the hash of each of its parts, its locale and its track."""


def task_of(documents: Iterable[Document], hashes: Mapping[str, str]) -> Task:
    return {
        document.id: {
            "document": document.sha256,
            "schema": hashes.get(document.schema or ""),
            "instructions": hashes.get(document.instructions or ""),
            "key": hashes.get(document.key.path),
            "locale": document.locale,
            "track": document.track,
        }
        for document in documents
    }


def task_digest(documents: Iterable[Document], hashes: Mapping[str, str]) -> str:
    """The digest of one track's documents. `hashes` gives each file's SHA-256 by its path."""
    task = task_of(documents, hashes)
    return sha256(json.dumps(task, sort_keys=True, separators=(",", ":")).encode())


def check_tasks(
    runs: Sequence[Run], digests: Sequence[str], announced: Set[str]
) -> tuple[set[str], list[Problem]]:
    """The ids of the runs that have an expected task, and how the others differ from it.

    Of the runs given, those of the task's track must have it, unless a child supersedes them.
    """
    runs = [run for run in runs if run.manifest.documents]
    if not runs:
        return set(), [Problem("task", "expected/runs", "no run checked has documents")]
    own = {run.id: task_digest(run.manifest.documents, run.manifest.files) for run in runs}
    on_task = {run_id for run_id, digest in own.items() if digest in digests}
    excused = on_task | superseded(runs, announced)
    others = [run for run in runs if run.id not in excused]
    problems = []
    for digest in digests:
        track, task = _find(runs, digest)
        if task is None or not any(run.manifest.track == track for run in runs):
            found = "; ".join(f"{run_id} has {it}" for run_id, it in own.items())
            message = f"neither a run checked nor its catalog has the task {digest} ({found})"
            if any(run.digest == digest for run in runs):
                message += ". It is a run's digest: give it with --expect"
            problems.append(Problem("task", "data/catalog", message))
            continue
        problems += [
            p for run in others if run.manifest.track == track for p in _changes(task, run)
        ]
        if not problems and digest not in own.values():
            problems.append(Problem("task", "expected/runs", f"no run has the task {digest}"))
    problems += [p for run in runs if run.id in on_task for p in _given_otherwise(run)]
    return on_task, problems


def _find(runs: Sequence[Run], digest: str) -> tuple[str | None, Task | None]:
    """The track and the task with this digest, among the runs' and all that `add` has printed."""
    for run in runs:
        if task_digest(run.manifest.documents, run.manifest.files) == digest:
            return run.manifest.track, task_of(run.manifest.documents, run.manifest.files)
    kit = runs[0].kit
    for track, documents in _catalogued_tasks(kit):
        if task_digest(documents, kit.hashes) == digest:
            return track, task_of(documents, kit.hashes)
    return None, None


def _catalogued_tasks(kit: Kit) -> Iterator[tuple[str, list[Document]]]:
    catalog = Catalog()
    for path in batch_paths(kit.hashes):
        try:
            catalog.apply(decode(kit.read(path), Batch, path))
        except KitError:
            return  # The other stages report it.
        for track in {document.track for document in catalog.documents.values()}:
            yield track, catalog.of_track(track)


def _changes(announced: Task, run: Run) -> Iterator[Problem]:
    used = task_of(run.manifest.documents, run.manifest.files)
    for document in announced | used:
        if document not in used:
            change = f"leaves out {document}, which is in the announced task"
        elif document not in announced:
            change = f"has {document}, which is not in the announced task"
        elif parts := [
            part for part, it in used[document].items() if it != announced[document][part]
        ]:
            change = f"has another {' and '.join(parts)} for {document} than the announced task"
        else:
            continue
        yield Problem("task", manifest_path(run.id), change, run.id, document=document)


def _given_otherwise(run: Run) -> Iterator[Problem]:
    """Records of a system that answered another task than the one that it is scored on."""
    task = task_of(run.manifest.documents, run.manifest.files)
    for system in run.manifest.systems:
        for document in run.manifest.documents:
            try:
                record = run.record(system, document)
            except KitError:
                continue  # The other stages report it.
            given = asdict(record.given) if record and record.given else {}
            if parts := [p for p, it in given.items() if it not in (None, task[document.id][p])]:
                change = f"was not given the {' and '.join(parts)} of the announced task"
                yield Problem("task", system.records[document.id], change, run.id)
