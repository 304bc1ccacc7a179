"""Verify a kit, rescore its runs from the raw outputs, and compare with what was published."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from yardstick_kit.check.comparing import compare
from yardstick_kit.check.evaluate import Evaluation, evaluate
from yardstick_kit.check.manifests import check_conversions
from yardstick_kit.check.scoring import rules_of
from yardstick_kit.check.verify import Verification, verify
from yardstick_kit.core.errors import (
    EXIT_BAD_INPUT,
    EXIT_CORRUPT,
    EXIT_DIFFERS,
    EXIT_OK,
    InputError,
    MissingExtraError,
)
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import Run

Status = Literal["reproduced", "incomplete", "differs", "corrupt"]

_EXIT_CODES = {
    "reproduced": EXIT_OK,
    "incomplete": EXIT_BAD_INPUT,
    "differs": EXIT_DIFFERS,
    "corrupt": EXIT_CORRUPT,
}


@dataclass(frozen=True, eq=False)
class RescoredRun:
    run: Run
    evaluation: Evaluation
    differences: list[Problem]


@dataclass(frozen=True)
class Reproduction:
    """`faults` are the integrity problems, including inputs that rescoring could not read."""

    verification: Verification
    runs: list[RescoredRun]
    faults: list[Problem]
    unscored: dict[str, str]
    """The runs whose rules are not installed, each with a message that says what to install."""
    plain: bool

    @property
    def problems(self) -> list[Problem]:
        return self.faults + [problem for run in self.runs for problem in run.differences]

    @property
    def status(self) -> Status:
        if self.faults:
            return "corrupt"
        if self.problems:
            return "differs"
        return "incomplete" if self.unscored else "reproduced"

    @property
    def exit_code(self) -> int:
        return _EXIT_CODES[self.status]


def reproduce(
    kit: Kit,
    *,
    run: str | None = None,
    expect: Sequence[str] = (),
    expect_task: Sequence[str] = (),
    signers: Path | None = None,
    plain: bool = False,
) -> Reproduction:
    """Verify a kit and rescore it. Records are checked as they are scored."""
    verification = verify(
        kit, run=run, expect=expect, expect_task=expect_task, signers=signers, records=False
    )
    return rescore(verification, plain=plain)


def rescore(verification: Verification, *, plain: bool = False) -> Reproduction:
    """Rescore the verified runs. A damaged kit is scored as it is, to show what the damage moves.

    With `plain`, the rule sets use their plain definitions alone.
    """
    if not verification.runs and not verification.problems:
        raise InputError(
            f"{verification.kit.label} has no published run to reproduce. "
            "Make one with `yardstick-kit publish`."
        )
    faults = list(verification.problems)
    rescored, unscored = [], {}
    for run in verification.runs:
        try:
            rescored.append(_rescore_run(run, faults, plain))
        except MissingExtraError as error:
            unscored[run.id] = str(error)
    if not rescored and not faults:
        raise MissingExtraError(*unscored.values())
    return Reproduction(verification, rescored, faults, unscored, plain)


def _rescore_run(run: Run, faults: list[Problem], plain: bool) -> RescoredRun:
    """Inputs that cannot be read are added to `faults`."""
    rules = rules_of(run.manifest)
    evaluation = evaluate(run, rules.plain() if plain else rules)
    faults += check_conversions(run, {fault.path for fault in faults})
    reported = {fault.path for fault in faults}
    for error in evaluation.errors:
        if isinstance(error, MissingExtraError):
            raise error
        if (fault := Problem.of_error(error, run.id)).path not in reported:
            reported.add(fault.path)
            faults.append(fault)
    return RescoredRun(run, evaluation, _traced(compare(run, evaluation), run, faults))


def _traced(differences: list[Problem], run: Run, faults: list[Problem]) -> list[Problem]:
    """Point each moved document score at the damaged file that it came from, if there is one."""
    files: dict[tuple[str | None, str | None], str] = {
        (fault.system, fault.document): fault.path for fault in faults if fault.document
    }
    damaged = {fault.path for fault in faults}
    for document in run.manifest.documents:
        if document.schema and document.schema in damaged:
            files[None, document.id] = document.schema
    return [
        replace(
            problem,
            path=files.get((problem.system, problem.document))
            or files.get((None, problem.document), problem.path),
        )
        for problem in differences
    ]
