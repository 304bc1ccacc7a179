"""Documents, systems and outputs that the kit held and the run leaves out."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from msgspec.structs import replace

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered, because
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.analysis.disclosures.takes import system_of
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.takes import Take
from yardstick_kit.core.wording import counted


def omissions(history: History, last_recorded: str) -> Iterator[Disclosure]:
    """`last_recorded` is the time of the run's latest record, which preceded its publication."""
    if not history.manifest.documents:
        return
    found = _Omissions(history, last_recorded)
    documents, systems, outputs = found.documents(), found.systems(), found.outputs()
    catalog = history.catalog
    cases = [Case(found.note(key, catalog.retired_systems), key) for key in systems]
    cases += [Case(found.note(key, catalog.retired_documents), None, key) for key in documents]
    if not cases and not outputs:
        return
    parts = [
        f"{counted(len(ids), noun)} ({listed(list(ids), 3)})"
        for ids, noun in ((systems, "system"), (documents, "document"))
        if ids
    ]
    if outputs:
        owners = list(dict.fromkeys(case.system or "" for case in outputs))
        parts.append(f"{counted(len(outputs), 'output')} (by {listed(owners, 3)})")
    reasons = [catalog.retired_systems[key] for key in systems if key in catalog.retired_systems]
    reasons += [it for key, it in catalog.retired_documents.items() if key in documents]
    summary = f"The run leaves out {' and '.join(parts)} of the kit"
    summary += f", {len(reasons):,} retired{because(reasons)}." if reasons else "."
    if found.undated:
        summary += f" The kit does not show whether {listed(found.undated, 3)} came after the run."
    whole = _with_all(history, [entry for entry in documents.values() if entry], systems)
    yield Disclosure(
        "left_out",
        summary,
        cases + outputs,
        "With nothing left out" if whole else None,
        (lambda: whole) if whole else None,
    )


class _Omissions:
    def __init__(self, history: History, last_recorded: str) -> None:
        self._history = history
        self._manifest = history.manifest
        self._used = {document.id for document in self._manifest.documents}
        self._published_after = max(last_recorded, self._manifest.date)
        self.undated: list[str] = []
        """The ids of what a format 1 kit may have gained after the run."""

    def note(self, key: str, retired: dict[str, str | None]) -> str:
        if key in retired:
            return f"was retired{because([retired[key]])}"
        held = "is in the kit" if key in self.undated else "was in the kit"
        return f"{held}, but not in this run"

    def documents(self) -> dict[str, Document | None]:
        """By id, with the catalog's entry if there still is one."""
        history, track = self._history, self._manifest.track
        held = [entry for run in history.earlier_runs for entry in run.documents]
        held += history.catalog.documents.values()
        found: dict[str, Document | None] = {d.id: d for d in held if d.track == track}
        catalogued = {d.id: d for batch in history.all_batches.values() for d in batch.documents}
        later = {document.id for run in history.later_runs for document in run.documents}
        records: dict[str, list[str]] = {}
        for take in filter(None, map(history.take_of, self._manifest.systems)):
            for key in take.records.keys() - self._used - found.keys():
                records.setdefault(key, []).append(take.records[key])
        for key, paths in sorted(records.items()):
            if key not in catalogued or self._was_held(key, paths, key in later):
                found[key] = catalogued.get(key)
        for key in self._keys_of_the_track() - catalogued.keys() - found.keys():
            found[key] = None
        return {key: found[key] for key in sorted(found.keys() - self._used)}

    def _keys_of_the_track(self) -> set[str]:
        """The ids that have a key file of the kind that the run's documents have."""
        endings = tuple({PurePosixPath(d.key.path).suffix for d in self._manifest.documents})
        return {
            path.rpartition("/")[2].partition(".")[0]
            for path in self._history.hashes
            if path.startswith("expected/keys/") and path.endswith(endings)
        }

    def systems(self) -> dict[str, Take | None]:
        """By id, with its latest take if there still is one."""
        history, track = self._history, self._manifest.track
        found: dict[str, Take | None] = {
            s.id: None for r in history.earlier_runs for s in r.systems
        }
        later = {system.id for run in history.later_runs for system in run.systems}
        of_track = {key for key, it in history.catalog.documents.items() if it.track == track}
        of_track |= self._used
        for key in sorted(history.takes.keys() - history.run.names.keys()):
            takes = [take for take in history.takes[key] if not of_track.isdisjoint(take.records)]
            paths = [path for take in takes for path in take.records.values()]
            if takes and (key in found or self._was_held(key, paths, key in later)):
                found[key] = history.latest_of(takes)
        return {key: found[key] for key in sorted(found.keys() - history.run.names.keys())}

    def outputs(self) -> list[Case]:
        """Records for the run's own documents that it does not use, so their system has no rank."""
        return [
            Case("has a record that this run does not use", system.id, key)
            for system in self._manifest.systems
            if (take := self._history.take_of(system))
            for key in sorted(self._used.intersection(take.records) - system.records.keys())
            if self._is_older(take.records[key])
        ]

    def _was_held(self, key: str, record_paths: list[str], is_in_a_later_run: bool) -> bool:
        """Whether these records are older than the run, or in format 1 may well be."""
        if any(map(self._is_older, record_paths)):
            return True
        if is_in_a_later_run:
            return False
        times = map(self._time_of, record_paths)
        if all(time and time[: len(self._manifest.date)] > self._manifest.date for time in times):
            return False
        self.undated.append(key)
        return True

    def _is_older(self, path: str) -> bool:
        if path in self._history.stated:
            return True
        time = self._time_of(path)
        return time is not None and time < self._published_after

    def _time_of(self, path: str) -> str | None:
        record = self._history.record(path)
        return record.recorded_at if record else None


def _with_all(
    history: History, documents: list[Document], systems: dict[str, Take | None]
) -> Evidence | None:
    """The run with the systems put back, and the documents for which all its own have a record."""
    manifest = history.manifest
    takes = {system.id: history.take_of(system) for system in manifest.systems}
    answered = [d for d in documents if all(t and d.id in t.records for t in takes.values())]
    entries = [*manifest.documents, *answered]
    ids = [entry.id for entry in entries]
    own = [
        replace(system, records={key: take.records[key] for key in ids if key in take.records})
        for system in manifest.systems
        if (take := takes[system.id])
    ]
    own += filter(None, (system_of(history, take, ids) for take in systems.values() if take))
    if not answered and own == manifest.systems:
        return None
    return altered(history.run, documents=entries, systems=own)
