"""Integrity alone, in three stages: files, manifests, and anchors outside the kit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from yardstick_kit.check.anchors import Anchors, check_anchors, parse_digest
from yardstick_kit.check.files import FileCheck, check_files
from yardstick_kit.check.manifests import (
    check_consistency,
    check_conversions,
    check_manifest,
    check_records,
    check_verdicts,
)
from yardstick_kit.core.errors import IntegrityError, KitError
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import (
    Run,
    choose_run,
    in_order,
    load_run,
    manifest_path,
    results_path,
    run_ids,
)
from yardstick_kit.core.takes import output_owner

if TYPE_CHECKING:
    from yardstick_kit.check.attestations import Attestation

_PROBLEMS_IN_A_REFUSAL = 5


@dataclass(frozen=True)
class Verification:
    """`runs` holds the runs asked for that could be opened, oldest first."""

    kit: Kit
    file_check: FileCheck
    runs: list[Run]
    anchors: Anchors
    problems: list[Problem]
    attestation: "Attestation | None" = None

    def established(self, run: Run) -> list[str]:
        """Which of `checksums`, `digest`, `task`, `signature` and `attestation` hold for it."""
        held = {
            "checksums": True,
            "digest": run.id in self.anchors.announced,
            "task": run.id in self.anchors.on_task,
            "signature": run.id in self.anchors.signers,
            "attestation": self.attestation and run.id in self.attestation.covered,
        }
        return [] if self.problems else [name for name, holds in held.items() if holds]


def verify(
    kit: Kit,
    *,
    run: str | None = None,
    expect: Sequence[str] = (),
    expect_task: Sequence[str] = (),
    signers: Path | None = None,
    attestation: Path | None = None,
    records: bool = True,
) -> Verification:
    """Find every problem. The whole kit is checked even when one `run` is asked for.

    With an `attestation`, it is what the `signers` must have signed. A caller that goes on to
    evaluate the runs asked for checks their records and conversions then, and turns `records` off.
    """
    digests = [parse_digest(text, "--expect") for text in expect]
    tasks = [parse_digest(text, "--expect-task") for text in expect_task]
    file_check = check_files(kit)
    problems = list(file_check.problems)
    damaged = {problem.path for problem in problems}
    runs = _open_runs(kit, damaged, problems)
    chosen = in_order(list(runs.values()))
    if run is not None and chosen:
        wanted = choose_run(run, run_ids(kit))
        chosen = [candidate for candidate in chosen if candidate.id == wanted]
    for opened in runs.values():
        problems.extend(check_manifest(opened, runs, damaged))
    damaged.update(problem.path for problem in problems)
    for opened in runs.values():
        problems.extend(check_verdicts(opened, damaged))
        if records or opened not in chosen:
            problems.extend(check_records(opened, damaged))
            problems.extend(check_conversions(opened, damaged))
    if not problems:
        chosen = [replace(intact, checked=True) for intact in chosen]
    anchors = check_anchors(runs, chosen, digests, tasks, None if attestation else signers)
    attested = None
    if attestation is not None:
        from yardstick_kit.check.attestations import check_attestation

        attested = check_attestation(attestation, list(runs.values()), chosen, signers)
        problems.extend(attested.problems)
    problems = _attributed(problems + anchors.problems, list(runs.values()))
    return Verification(kit, file_check, chosen, anchors, problems, attested)


def require_intact(kit: Kit) -> Verification:
    """For commands that must not work from a damaged kit."""
    verification = verify(kit)
    _refuse(verification.problems)
    return verification


def require_sound(run: Run) -> Run:
    """For commands that read one run, and so check the hashes of its files as they go."""
    _refuse(check_consistency(run) or check_conversions(run, damaged=set()))
    return run


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise IntegrityError(
            *(f"{it.path}: {it.message}." for it in problems[:_PROBLEMS_IN_A_REFUSAL]),
            "The kit fails its integrity check. `yardstick-kit verify` lists every problem.",
        )


def _open_runs(kit: Kit, damaged: set[str], problems: list[Problem]) -> dict[str, Run]:
    runs = {}
    for run_id in run_ids(kit):
        own_files = {manifest_path(run_id), results_path(run_id)}
        absent = sorted(path for path in own_files - damaged if path not in kit.hashes)
        problems.extend(Problem("missing", path, "is missing", run_id) for path in absent)
        intact = not absent and own_files.isdisjoint(damaged)
        try:
            opened = load_run(kit, run_id, checked=intact)
        except KitError as error:
            if intact and not isinstance(error, IntegrityError):
                raise
            if intact:
                problems.append(Problem.of_error(error, run_id))
            continue
        if opened.id == run_id:
            runs[run_id] = replace(opened, checked=False)
        else:
            message = f"is the manifest of {opened.id}, in the folder of {run_id}"
            problems.append(Problem("malformed", manifest_path(run_id), message, run_id))
    return runs


def _attributed(problems: list[Problem], runs: list[Run]) -> list[Problem]:
    """Each problem once, with the system and the document that its file belongs to."""
    if not problems:
        return []
    documents = {
        path: document.id
        for run in runs
        for document in run.manifest.documents
        for path in (document.path, document.key.path)
    }
    attributed = []
    for problem in dict.fromkeys(problems):
        system, document = output_owner(problem.path) or (None, documents.get(problem.path))
        attributed.append(replace(problem, system=system, document=problem.document or document))
    return attributed
