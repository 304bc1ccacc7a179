"""Stage three: what ties a run to something outside the kit, an announced digest, task or signer.

A run names its parent's digest, so what ties a run ties its ancestors too.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yardstick_kit.core.errors import InputError, IntegrityError
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import Run, signature_path


@dataclass
class Anchors:
    """The ids of the runs that an expected digest covers, with an expected task, or signed."""

    announced: set[str] = field(default_factory=set)
    on_task: set[str] = field(default_factory=set)
    signers: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def parse_digest(text: str, option: str) -> str:
    digest = text.strip().lower().removeprefix("sha256:")
    if not re.fullmatch(r"[0-9a-f]{64}", digest):
        raise InputError(f"{option} {text}: a digest is 64 hexadecimal digits. Copy it whole.")
    return digest


def check_anchors(
    runs: Mapping[str, Run],
    chosen: Sequence[Run],
    digests: Sequence[str],
    tasks: Sequence[str],
    signers: Path | None,
) -> Anchors:
    anchors = Anchors()
    for digest in digests:
        announced = [run for run in runs.values() if run.digest == digest]
        covered = {run_id for run in announced for run_id in lineage(run, runs)}
        if covered.isdisjoint(run.id for run in chosen):
            anchors.problems.append(_unexpected(digest, chosen, announced))
        anchors.announced |= covered
    if tasks:
        from yardstick_kit.check.task import check_tasks

        anchors.on_task, problems = check_tasks(chosen, tasks, anchors.announced)
        anchors.problems += problems
    if signers is not None:
        _check_signatures(runs, chosen, signers, anchors)
    return anchors


def _unexpected(digest: str, chosen: Sequence[Run], announced: Sequence[Run]) -> Problem:
    from yardstick_kit.check.task import task_digest

    found = "; ".join(f"{run.id} has {run.digest}" for run in chosen) or "there is no run"
    message = f"no run checked has the expected digest {digest} ({found})"
    if announced:
        message += f". It is that of {announced[0].id}: name that run with --run"
    elif any(task_digest(run.manifest.documents, run.manifest.files) == digest for run in chosen):
        message += ". It is a task digest: give it with --expect-task"
    return Problem("digest", "expected/runs", message)


def _check_signatures(
    runs: Mapping[str, Run], chosen: Sequence[Run], signers_file: Path, anchors: Anchors
) -> None:
    from yardstick_kit.check.signatures import read_signers, signed_message, signer_of

    signers = read_signers(signers_file)
    unsigned = set()
    for run in runs.values():
        try:
            signature = run.kit.read(signature_path(run.id))
        except IntegrityError:
            unsigned.add(run.id)
            continue
        if signer := signer_of(signed_message(run.digest), signature, signers):
            anchors.signers.update(dict.fromkeys(lineage(run, runs), signer))
    for run in chosen:
        if run.id not in anchors.signers:
            message = (
                f"{run.id} has no signature; to check only the signed runs, name one with --run"
                if run.id in unsigned
                else f"is not a signature of this run's digest by anyone in {signers_file}"
            )
            anchors.problems.append(Problem("signature", signature_path(run.id), message, run.id))


def lineage(run: Run, runs: Mapping[str, Run]) -> Iterator[str]:
    """The ids of a run and its ancestors, as far as each has the digest that its child names."""
    yield run.id
    while (parent := run.manifest.parent) and parent.id in runs:
        run = runs[parent.id]
        if run.digest != parent.digest:
            return
        yield run.id
