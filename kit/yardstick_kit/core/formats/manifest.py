"""Everything a run depends on: `expected/runs/ID/manifest.json`."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

import msgspec

from yardstick_kit.core.formats.base import Identifier, KitFile, KitPath, Part, Sha256
from yardstick_kit.core.formats.catalog import Document, JudgmentFile

TrackName = Literal["extraction", "text", "preference"]
TRACK_NAMES: tuple[TrackName, ...] = get_args(TrackName)
RunId = Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d{2}-\d{2}[A-Za-z0-9_.-]*$", max_length=100)]

_OWN_TOLERANCE = {"preference": 0.001}
# For ratings, half of the last digit to which they are printed.
_COPIED_TOLERANCE = {"preference": 0.05}


def allowed_tolerance(track: str, *, copied: bool) -> float:
    """The most that a run may state, for numbers computed here or copied from elsewhere."""
    return _COPIED_TOLERANCE.get(track, 1e-9) if copied else _OWN_TOLERANCE.get(track, 0.0)


class Parent(Part, frozen=True, kw_only=True):
    id: RunId
    digest: Sha256


class System(Part, frozen=True, kw_only=True):
    """A system, and the path of its record for each document that it has one for."""

    id: Identifier
    name: str
    records: dict[str, KitPath]
    readings: list[KitPath] = []
    """Corrections of how the take's outputs are read. The last one applies."""


class Manifest(KitFile, frozen=True, kw_only=True):
    """`numbers_from` credits numbers that were copied from elsewhere rather than computed here."""

    id: RunId
    title: str
    note: str | None = None
    track: TrackName
    rules: str
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
    parent: Parent | None
    numbers_from: str | None = None
    tolerance: Annotated[float, msgspec.Meta(ge=0)]
    documents: list[Document]
    systems: list[System]
    judgments: list[JudgmentFile] = []
    policy: KitPath | None = None
    verdicts: list[KitPath] = []
    """The files of decisions that are taken on record."""
    rules_from: str | None = None
    """The distribution and version that provided a plug-in's rule set."""
    files: dict[KitPath, Sha256]
    history: dict[KitPath, Sha256] = {}
    """What the kit held besides: catalogs, earlier keys and judgments, other takes and runs."""

    def newer_members(self) -> Mapping[str, object]:
        names = ("policy", "verdicts", "rules_from", "history")
        return {
            "readings": any(system.readings for system in self.systems),
            "origin": any(document.key.origin for document in self.documents),
        } | {name: getattr(self, name) for name in names}

    def covers(self, path: str) -> bool:
        """Whether the run's digest covers a file, as an input or as history."""
        return path in self.files or path in self.history

    @property
    def date(self) -> str:
        return self.id[: len("YYYY-MM-DD")]
