"""Which documents a recording covers, and which take it writes to."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from yardstick_kit.authoring.recording.costs import Cost
from yardstick_kit.authoring.recording.ways import PREFIX, Way, way_of, way_of_take
from yardstick_kit.core.catalog import Catalog
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import is_portable, portable_id
from yardstick_kit.core.takes import Take, list_takes, read_record

_SYSTEM_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")


@dataclass(frozen=True)
class Setup:
    """What all records of one take have in common.

    A `pointer` or `unwrap` that is None was not given; an empty one takes the take's away.
    """

    system: str
    name: str | None
    adapter: str
    tool: str
    version: str | None
    configuration: dict[str, Any]
    pointer: str | None
    unwrap: str | None = None
    repeat: int = 1
    cost: Cost | None = None

    @property
    def way(self) -> Way:
        return way_of(self.configuration, self.pointer, self.unwrap)


def check_system_id(system: str) -> None:
    if not _SYSTEM_ID.fullmatch(system) or not is_portable(f"raw_outputs/{system}/1"):
        raise InputError(
            f"{system}: a system's id names a folder, so it takes ASCII letters, digits and . _ - "
            f"only. Use {portable_id(system)}, and give the full name with --name."
        )


def documents_to_cover(catalog: Catalog, track: str | None) -> list[Document]:
    tracks = {document.track for document in catalog.documents.values()}
    if track is None and len(tracks) > 1:
        raise InputError("The kit has extraction and text documents. Choose with --track.")
    documents = catalog.of_track(track or min(tracks, default=""))
    if not documents:
        kind = f"{track} documents" if track else "documents"
        raise InputError(f"The kit has no {kind}. Freeze some with `yardstick-kit add`.")
    return documents


def choose_take(
    kit: Kit,
    catalog: Catalog,
    setup: Setup,
    documents: list[Document],
    *,
    again: bool,
    explained: bool,
) -> tuple[Take, Setup]:
    """The take to continue or begin, and the setup under the name that the system already has.

    Unless the change is `explained`, an option of the reading that is left out was forgotten.
    """
    takes = list_takes(kit)
    for other in takes:
        if other != setup.system and other.lower() == setup.system.lower():
            raise InputError(
                f"{setup.system}: differs from the system {other} only in letter case. "
                f"Type {other} to continue it, or choose another id."
            )
    if setup.system not in takes:
        return Take(setup.system, 1), setup
    latest = takes[setup.system][-1]
    if not any(
        catalog.documents[key].track == documents[0].track
        for key in latest.records.keys() & catalog.documents.keys()
    ):
        raise InputError(f"{setup.system}: is a system of another track. Choose another id.")
    earlier = read_record(kit, min(latest.records.values()))
    setup = replace(setup, name=setup.name or earlier.system_name)
    if again:
        return Take(setup.system, latest.number + 1), setup
    differences = _differences(earlier, setup) + [
        f"{part} was {_shown(value)}, now not set"
        for part, value in way_of_take(kit, latest).items()
        if not explained and part not in setup.way and getattr(setup, part, None) is None
    ]
    if differences:
        raise InputError(
            f"{setup.system} was recorded in another configuration: {'; '.join(differences)}. "
            "Repeat that one to continue, choose another id, or add --again to record every "
            "document anew."
        )
    return latest, setup


def _differences(earlier: Record, setup: Setup) -> list[str]:
    if earlier.adapter != setup.adapter:
        return [f"its adapter was {earlier.adapter}, now {setup.adapter}"]
    old, new = (
        {"tool": side.tool, "version": side.version, **side.configuration}
        for side in (earlier, setup)
    )
    old["name"], new["name"] = earlier.system_name, setup.name
    old["repeat"], new["repeat"] = 1 + len(earlier.repeats), setup.repeat
    return [
        f"{part} was {_shown(old.get(part))}, now {_shown(new.get(part))}"
        for part in {**old, **new}
        if old.get(part) != new.get(part) and not part.startswith(PREFIX)
    ]


def _shown(value: object) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)
