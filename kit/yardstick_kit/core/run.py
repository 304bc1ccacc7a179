"""A kit's published runs: their files, their order, and which one a command means."""

import re
from collections.abc import Iterable, Set
from contextlib import suppress
from dataclasses import dataclass

from yardstick_kit.core.choosing import choose
from yardstick_kit.core.errors import InputError, IntegrityError
from yardstick_kit.core.evidence import Evidence as Evidence
from yardstick_kit.core.evidence import Reply as Reply
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.manifest import TRACK_NAMES, Manifest
from yardstick_kit.core.formats.results import Results
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import sha256

_RUN_FILE = re.compile(r"expected/runs/([^/]+)/.+")


@dataclass(frozen=True, kw_only=True)
class Run(Evidence):
    """A published run: its evidence, its published numbers, and the digest over both."""

    published: Results
    digest: str

    @property
    def id(self) -> str:
        return self.manifest.id


def manifest_path(run_id: str) -> str:
    return f"expected/runs/{run_id}/manifest.json"


def results_path(run_id: str) -> str:
    return f"expected/runs/{run_id}/results.json"


def signature_path(run_id: str) -> str:
    return f"expected/runs/{run_id}/digest.sig"


def run_digest(manifest: bytes, results: bytes) -> str:
    """What `sha256sum manifest.json results.json | sha256sum` prints in the run's folder."""
    listing = f"{sha256(manifest)}  manifest.json\n{sha256(results)}  results.json\n"
    return sha256(listing.encode())


def run_ids(kit: Kit) -> list[str]:
    return sorted({match[1] for match in map(_RUN_FILE.fullmatch, kit.hashes) if match})


def load_run(kit: Kit, run_id: str, *, checked: bool = True) -> Run:
    read = kit.read if checked else kit.read_unchecked
    manifest, results = read(manifest_path(run_id)), read(results_path(run_id))
    return Run(
        kit,
        decode(manifest, Manifest, manifest_path(run_id)),
        checked,
        published=decode(results, Results, results_path(run_id)),
        digest=run_digest(manifest, results),
    )


def load_runs(kit: Kit) -> list[Run]:
    """Every run, oldest first."""
    if kit.checksums.problems:
        raise IntegrityError(*(f"{p.path}: {p.message}." for p in kit.checksums.problems))
    return in_order([load_run(kit, run_id) for run_id in run_ids(kit)])


def in_order(runs: list[Run]) -> list[Run]:
    """By date, and within a day by track. But a run never precedes an earlier one of its track."""

    def position(run: Run) -> tuple[str, int, int, str]:
        so_far = _with_predecessors(run, runs)
        return max(it.manifest.date for it in so_far), _track_order(run), len(so_far), run.id

    return sorted(runs, key=position)


def _with_predecessors(run: Run, runs: list[Run]) -> list[Run]:
    """The run, those of its track that it follows, and those that they follow."""
    found = [run]
    rest = [it for it in runs if it is not run and it.manifest.track == run.manifest.track]
    for later in found:  # The list grows meanwhile.
        found += [it for it in rest if follows(later.manifest, it.id)]
        rest = [it for it in rest if not follows(later.manifest, it.id)]
    return found


def follows(manifest: Manifest, run_id: str) -> bool:
    """Whether a run has another as its parent or in its history."""
    is_parent = manifest.parent is not None and manifest.parent.id == run_id
    return is_parent or manifest.covers(manifest_path(run_id))


def superseded(runs: Iterable[Run], announced: Set[str]) -> set[str]:
    """The ids of these runs' parents. One that was announced yields only to a child that was."""
    return {
        parent.id
        for run in runs
        if (parent := run.manifest.parent) and (run.id in announced or parent.id not in announced)
    }


def pick_run(kit: Kit, wanted: str | None) -> Run:
    """The named run, or else the default one."""
    if wanted is not None and wanted in run_ids(kit):
        return load_run(kit, wanted)
    runs = load_runs(kit)
    if not runs and any(_RUN_FILE.fullmatch(path) for path, _ in kit.source.entries()):
        raise IntegrityError(
            "checksums.txt: lists none of the kit's runs. Run `yardstick-kit verify`."
        )
    if not runs:
        raise InputError(
            f"{kit.label} has no published run. Make one with `yardstick-kit publish`."
        )
    if wanted is None:
        return default_run(runs)
    chosen = choose_run(wanted, (run.id for run in runs))
    return next(run for run in runs if run.id == chosen)


def choose_run(wanted: str, ids: Iterable[str], what: str = "run") -> str:
    """By its id, by its name, which follows the date, or by a part that only it has."""
    return choose(wanted, {run_id: run_id[len("YYYY-MM-DD-") :] for run_id in ids}, what)


def default_run(runs: list[Run]) -> Run:
    """Of runs in order, the latest one of the first track that they have."""
    return min(reversed(runs), key=_track_order)


def pick_run_with(kit: Kit, document: str) -> Run:
    """The latest run that has this document, or else the one that `pick_run` gives."""
    runs = sorted(load_runs(kit), key=lambda run: -_track_order(run))[::-1]
    for run in runs:
        if any(entry.id == document for entry in run.manifest.documents):
            return run
    for run in runs:
        with suppress(InputError):
            run.document(document)
            return run
    return pick_run(kit, None)


def _track_order(run: Run) -> int:
    return TRACK_NAMES.index(run.manifest.track)
