"""Decisions that are taken on record: `data/verdicts/NNNN.json`."""

from collections.abc import Iterable, Mapping
from typing import Literal

from yardstick_kit.core.formats.base import KitFile, Sha256

VERDICTS_FOLDER = "data/verdicts/"

JudgeKind = Literal["person", "model", "program", "unstated"]


class VerdictFile(KitFile, frozen=True, kw_only=True):
    """One judge's verdicts, by the id of their question. A later file overrules an earlier one."""

    judge: str
    kind: JudgeKind = "unstated"
    recorded_at: str | None = None
    table: str | None = None
    """The name of the table that the verdicts were taken from."""
    command: list[str] = []
    """The command that was asked, as it was typed. Nothing ever runs it from here."""
    reason: str | None = None
    """Why some of these verdicts overrule earlier ones."""
    verdicts: dict[Sha256, bool]
    notes: dict[Sha256, str] = {}
    """What the judge said besides the verdict."""

    def newer_members(self) -> Mapping[str, object]:
        return {"judge": True}


def verdict_paths(paths: Iterable[str]) -> list[str]:
    """The verdict files among `paths`, oldest first."""
    own = (path for path in paths if path.startswith(VERDICTS_FOLDER))
    return sorted(own, key=lambda path: (len(path), path))
