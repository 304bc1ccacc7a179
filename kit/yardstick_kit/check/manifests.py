"""Stage two: each run's manifest holds together, and the kit has the very files that it names."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from datetime import date

from yardstick_kit.check.files import has_converted_line_ends, line_ends_problem
from yardstick_kit.core.errors import IntegrityError
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.conversion import ENDING
from yardstick_kit.core.formats.manifest import System, allowed_tolerance
from yardstick_kit.core.formats.verdicts import VerdictFile
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import Run, manifest_path, results_path
from yardstick_kit.core.takes import Take, take_number


def check_manifest(run: Run, runs: Mapping[str, Run], damaged: Set[str]) -> Iterator[Problem]:
    """`damaged` holds the paths that stage one has already reported."""
    yield from check_consistency(run)
    for path, frozen_hash in [*run.manifest.files.items(), *run.manifest.history.items()]:
        if path not in damaged and run.kit.hashes.get(path) != frozen_hash:
            yield _not_as_published(run, path, frozen_hash)
    yield from _check_parent(run, runs, damaged)


def check_consistency(run: Run) -> list[Problem]:
    """What the manifest alone shows."""
    return [Problem("malformed", manifest_path(run.id), it, run.id) for it in _inconsistencies(run)]


def check_records(run: Run, damaged: Set[str]) -> Iterator[Problem]:
    """Each record is of its system and document, and the manifest has the hashes of its files."""
    for system in run.manifest.systems:
        for document in run.manifest.documents:
            path = system.records.get(document.id)
            if path in run.manifest.files and path not in damaged:
                try:
                    run.record(system, document)
                except IntegrityError as error:
                    yield Problem.of_error(error, run.id)


def check_verdicts(run: Run, damaged: Set[str]) -> Iterator[Problem]:
    for path in run.manifest.verdicts:
        if path in run.manifest.files and path not in damaged:
            try:
                decode(run.read(path), VerdictFile, path)
            except IntegrityError as error:
                yield Problem.of_error(error, run.id)


def check_conversions(run: Run, damaged: Set[str]) -> list[Problem]:
    """Each key or output that came from a user's file is what that file gives."""
    if not any(path.endswith(ENDING) for path in run.manifest.files):
        return []
    from yardstick_kit.check.origins import check_origins

    return [problem for problem in check_origins(run) if problem.path not in damaged]


def _inconsistencies(run: Run) -> Iterator[str]:
    manifest = run.manifest
    allowed = allowed_tolerance(manifest.track, copied=bool(manifest.numbers_from))
    if manifest.tolerance > allowed:
        yield f"states a tolerance of {manifest.tolerance:g}; such a run may state {allowed:g}"
    try:
        date.fromisoformat(manifest.date)
    except ValueError:
        yield f"has an id that starts with {manifest.date}, which is no date"
    if not manifest.judgments and not (manifest.documents and manifest.systems):
        yield "lists nothing to rank"
    tracks = {it.track for it in manifest.documents} | {"preference" for _ in manifest.judgments}
    for other in sorted(tracks - {manifest.track}):
        yield f"is a run of the {manifest.track} track, but lists inputs of the {other} track"
    if manifest.track == "preference" and manifest.systems:
        yield "lists systems, although only its judgments may name them"
    documents = {document.id for document in manifest.documents}
    for system in manifest.systems:
        if unknown := system.records.keys() - documents:
            yield f"gives {system.id} a record for {min(unknown)}, which is none of its documents"
        elif len({path.rpartition("/")[0] for path in system.records.values()}) > 1:
            yield f"picks the outputs of {system.id} from several takes"
        elif system.records and not _is_a_take(system):
            yield f"takes the records of {system.id} from other places than a take's"
    judgments = [file.path for file in manifest.judgments]
    for ids in ([d.id for d in manifest.documents], [s.id for s in manifest.systems], judgments):
        yield from (f"lists {name} twice" for name, count in Counter(ids).items() if count > 1)
    used = [path for document in manifest.documents for path in document.paths()]
    used += [path for system in manifest.systems for path in system.records.values()]
    used += [path for system in manifest.systems for path in system.readings]
    used += [*judgments, *manifest.verdicts, *filter(None, [manifest.policy])]
    yield from (f"gives no hash for {path}" for path in used if path not in manifest.files)
    for document in manifest.documents:
        if document.path and manifest.files.get(document.path, document.sha256) != document.sha256:
            yield f"gives two different hashes for {document.path}"


def _is_a_take(system: System) -> bool:
    return all(
        (number := take_number(path)) and path == Take(system.id, number).record_path(document)
        for document, path in system.records.items()
    )


def _not_as_published(run: Run, path: str, frozen_hash: str) -> Problem:
    if path not in run.kit.hashes:
        role = "an input" if path in run.manifest.files else "part of the history"
        return Problem("missing", path, f"is {role} of {run.id}, but not in the kit", run.id)
    if has_converted_line_ends(run.kit, path, frozen_hash):
        return line_ends_problem(path)
    message = f"matches checksums.txt, but is not the file that {run.id} was published with"
    return Problem("not_as_published", path, message, run.id)


def _check_parent(run: Run, runs: Mapping[str, Run], damaged: Set[str]) -> Iterator[Problem]:
    parent = run.manifest.parent
    if parent is None or damaged & {manifest_path(parent.id), results_path(parent.id)}:
        return
    if parent.id not in runs:
        message = f"is the parent of {run.id}, but not in the kit"
        yield Problem("missing", manifest_path(parent.id), message, parent.id)
    elif runs[parent.id].digest != parent.digest:
        message = f"no longer has the digest that its child {run.id} was published with"
        yield Problem("not_as_published", f"expected/runs/{parent.id}", message, parent.id)
    elif runs[parent.id].manifest.track != run.manifest.track:
        message = f"follows {parent.id}, which is a run of another track"
        yield Problem("malformed", manifest_path(run.id), message, run.id)
