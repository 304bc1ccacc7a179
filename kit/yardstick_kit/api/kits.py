"""A kit, for programs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from yardstick_kit.analysis.diffing import diff_runs, runs_to_diff
from yardstick_kit.analysis.disclosures import disclosures_of
from yardstick_kit.analysis.leaderboard import leaderboard
from yardstick_kit.api import experiments
from yardstick_kit.authoring.attesting import write_attestation
from yardstick_kit.check.evaluate import evaluate
from yardstick_kit.check.reproduce import reproduce
from yardstick_kit.check.task import task_digest
from yardstick_kit.check.verify import require_intact, require_sound, verify
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.kit import find_kit
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.run import load_runs, pick_run
from yardstick_kit.present.views.diff import diff_json
from yardstick_kit.present.views.integrity import verification_json
from yardstick_kit.present.views.reproduction import reproduction_json
from yardstick_kit.present.views.what_if import what_if_json

if TYPE_CHECKING:
    from pandas import DataFrame

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Verdict:
    """The outcome of a check, true if it passed. `details` is what `--json` prints."""

    status: str
    problems: list[Problem]
    details: dict[str, Any]

    def __bool__(self) -> bool:
        return not self.problems and self.status != "incomplete"


class Kit:
    """A kit, opened for reading. A `run` is an id, a part of one, or None for the latest."""

    def __init__(self, path: StrPath | None = None) -> None:
        self._kit = find_kit(_path(path))

    @property
    def runs(self) -> list[str]:
        """The ids of the published runs, oldest first."""
        return [run.id for run in load_runs(self._kit)]

    def reproduce(
        self,
        run: str | None = None,
        *,
        expect: Sequence[str] = (),
        expect_task: Sequence[str] = (),
        signers: StrPath | None = None,
        plain: bool = False,
        attest: StrPath | None = None,
        sign: StrPath | None = None,
    ) -> Verdict:
        """Verify, rescore and compare every run, or the one named."""
        if sign is not None and attest is None:
            raise InputError("`sign` signs an attestation. Name its file with `attest`.")
        found = reproduce(
            self._kit,
            run=run,
            expect=_several(expect),
            expect_task=_several(expect_task),
            signers=_path(signers),
            plain=plain,
        )
        details = reproduction_json(found)
        if attest is not None:
            write_attestation(self._kit, details, Path(attest), _path(sign))
        return Verdict(found.status, found.problems, details)

    def verify(
        self,
        run: str | None = None,
        *,
        expect: Sequence[str] = (),
        expect_task: Sequence[str] = (),
        signers: StrPath | None = None,
        attestation: StrPath | None = None,
    ) -> Verdict:
        """Check integrity alone."""
        found = verify(
            self._kit,
            run=run,
            expect=_several(expect),
            expect_task=_several(expect_task),
            signers=_path(signers),
            attestation=_path(attestation),
        )
        details = verification_json(found)
        return Verdict(details["status"], found.problems, details)

    def task_digest(self, run: str | None = None) -> str:
        """The digest of a run's documents, schemas, instructions and keys."""
        manifest = pick_run(self._kit, run).manifest
        return task_digest(manifest.documents, manifest.files)

    def disclosures(self, run: str | None = None) -> list[dict[str, Any]]:
        """What the publisher chose after outputs existed."""
        chosen = pick_run(self._kit, run)
        return [it.as_json() for it in disclosures_of(chosen, evaluate(chosen).raise_on_errors())]

    def ranking(
        self,
        run: str | None = None,
        *,
        where: Mapping[str, str] | None = None,
        metric: str | None = None,
        by_field: bool = False,
    ) -> DataFrame:
        """A row for each ranked system, or for each field and system.

        Only the documents that have all the tags in `where` count.
        """
        from yardstick_kit.api import frames

        chosen = require_sound(pick_run(self._kit, run))
        board = leaderboard(chosen, list((where or {}).items()), metric=metric, by_field=by_field)
        return frames.by_field(board) if by_field else frames.ranking(board)

    def documents(self, run: str | None = None) -> DataFrame:
        """A row for each document: its id, title and a list of values for each tag."""
        from yardstick_kit.api import frames

        return frames.documents(pick_run(self._kit, run))

    def scores(
        self, run: str | None = None, *, metric: str | None = None, all_metrics: bool = False
    ) -> DataFrame:
        """A row for each document and system, rescored from the raw outputs."""
        from yardstick_kit.api import frames

        return frames.scores(pick_run(self._kit, run), metric, all_metrics)

    def decisions(
        self, run: str | None = None, *, system: str | None = None, document: str | None = None
    ) -> DataFrame:
        """A row for each decision, or for each page and system where words are aligned."""
        from yardstick_kit.api import frames

        return frames.decisions(pick_run(self._kit, run), system, document)

    def audit(self, run: str | None = None, *, metric: str | None = None) -> dict[str, Any]:
        """What `audit --json` prints."""
        from yardstick_kit.analysis.audit import audit_run
        from yardstick_kit.present.views.audit_json import audit_json

        require_intact(self._kit)
        return audit_json(audit_run(pick_run(self._kit, run), metric=metric))

    def diff(
        self,
        old: str | None = None,
        new: str | None = None,
        *,
        metric: str | None = None,
        margin: float = 0.0,
    ) -> dict[str, Any]:
        """What `diff --json` prints. Its `regressions` are the systems that fail the gate."""
        return diff_json(diff_runs(*runs_to_diff(self._kit, old, new), metric), margin)

    def what_if(
        self,
        run: str | None = None,
        *,
        keys: Sequence[StrPath] | StrPath = (),
        without_documents: Sequence[str] = (),
        without_systems: Sequence[str] = (),
        rules: str | None = None,
        variant: str | None = None,
        policy: StrPath | None = None,
        metric: str | None = None,
        out: StrPath | None = None,
    ) -> dict[str, Any]:
        """What `what-if --json` prints: the ranking with these changes. `out` saves the claim."""
        found = experiments.try_changes(
            self._kit,
            run,
            keys=[Path(place) for place in ([keys] if isinstance(keys, str | PathLike) else keys)],
            without_documents=_several(without_documents),
            without_systems=_several(without_systems),
            rules=rules,
            variant=variant,
            policy=_path(policy),
            metric=metric,
            out=_path(out),
        )
        return what_if_json(found)

    def check_claim(self, claim: StrPath) -> dict[str, Any]:
        """What `what-if --check --json` prints. `["claim"]["holds"]` is the verdict."""
        return what_if_json(*experiments.check_claim(self._kit, Path(claim)))

    def rerun(
        self,
        system: str,
        command: Sequence[str] = (),
        *,
        run: str | None = None,
        sample: int = 20,
        seed: int = 0,
        metric: str | None = None,
        unwrap: str | None = None,
        jobs: int = 1,
        **options: Any,
    ) -> dict[str, Any]:
        """What `rerun --json` prints. `options` are those of `record`, such as `endpoint`."""
        from yardstick_kit.authoring.recording.options import SystemOptions
        from yardstick_kit.present.views.rerun import rerun_json

        how = SystemOptions(arguments=command, **options)
        found = experiments.run_again(
            self._kit,
            run,
            system,
            how,
            sample=sample,
            seed=seed,
            metric=metric,
            unwrap=unwrap,
            jobs=jobs,
        )
        return rerun_json(found)


def _several(texts: Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts


def _path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)
