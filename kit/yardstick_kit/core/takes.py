"""Where outputs live. A take is one recording of a system in one configuration.

A run uses a system's latest take whole, so outputs cannot be picked from several.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.kit import Kit

_RECORD = re.compile(r"raw_outputs/([^/]+)/(\d+)/([^/.]+)\.record\.json")
_ANY_FILE = re.compile(r"raw_outputs/([^/]+)/\d+/([^/.]+)\.[^/]+")


@dataclass
class Take:
    """`records` maps a document's id to the path of its record."""

    system: str
    number: int
    records: dict[str, str] = field(default_factory=dict)

    @property
    def folder(self) -> str:
        return f"raw_outputs/{self.system}/{self.number}"

    def path(self, document_id: str, ending: str) -> str:
        """For example `path("invoice-1", "output.json")`."""
        return f"{self.folder}/{document_id}.{ending}"

    def record_path(self, document_id: str) -> str:
        return self.path(document_id, "record.json")


def list_takes(kit: Kit) -> dict[str, list[Take]]:
    return takes_among(kit.hashes)


def takes_among(paths: Iterable[str]) -> dict[str, list[Take]]:
    """Each system's takes, oldest first."""
    takes: dict[tuple[str, int], Take] = {}
    for match in filter(None, map(_RECORD.fullmatch, paths)):
        system, number = match[1], int(match[2])
        takes.setdefault((system, number), Take(system, number)).records[match[3]] = match[0]
    by_system: dict[str, list[Take]] = {}
    for (system, _), take in sorted(takes.items()):
        by_system.setdefault(system, []).append(take)
    return by_system


def take_number(record_path: str) -> int | None:
    match = _RECORD.fullmatch(record_path)
    return int(match[2]) if match else None


def read_record(kit: Kit, path: str) -> Record:
    return decode(kit.read(path), Record, path)


def output_owner(path: str) -> tuple[str, str] | None:
    """The system and the document that a file under `raw_outputs/` belongs to."""
    match = _ANY_FILE.fullmatch(path)
    return (match[1], match[2]) if match else None
