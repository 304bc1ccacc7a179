"""What a kit held when a run was published."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from yardstick_kit.analysis.disclosures.disclosure import altered
from yardstick_kit.core.catalog import Catalog, batch_paths
from yardstick_kit.core.errors import KitError
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.catalog import Batch, Document
from yardstick_kit.core.formats.manifest import Manifest, System
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.run import follows, manifest_path, run_ids
from yardstick_kit.core.takes import Take, take_number, takes_among


class History:
    """A format 2 manifest states it. For format 1 it is inferred from the kit as it is now.

    A stated history ignores the kit's other files, so none that is added later can alter it.
    """

    def __init__(self, run: Evidence) -> None:
        self.run = run
        self.manifest = run.manifest
        self.is_stated = run.manifest.format > 1
        self.stated = run.manifest.history | run.manifest.files
        """The hashes of the files that the run's digest covers."""
        self.unreadable: dict[str, KitError] = {}
        """The files that were passed over, with the reason."""
        self._whole_kit = altered(run)
        self.hashes = self.stated if self.is_stated else self._whole_kit.manifest.files

    def read(self, path: str) -> bytes:
        return self._whole_kit.read(path)

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        """For one step of a search. A step that fails in an intact kit is itself disclosed."""
        try:
            yield
        except KitError as error:
            if self.run.checked:
                self.unreadable[error.path or str(error)] = error

    def record(self, path: str) -> Record | None:
        try:
            return decode(self.read(path), Record, path)
        except KitError as error:
            self.unreadable[path] = error
            return None

    @cached_property
    def all_batches(self) -> dict[str, Batch]:
        """The catalog files by path, oldest first. In format 1 some may have followed the run."""
        batches = {}
        for path in batch_paths(self.hashes):
            try:
                batches[path] = decode(self.read(path), Batch, path)
            except KitError as error:
                self.unreadable[path] = error
        return batches

    @cached_property
    def batches(self) -> list[Batch]:
        """In format 1, those up to the last one that first has an entry that the run uses."""
        documents = {document.id: document for document in self.manifest.documents}
        judgments = {file.path for file in self.manifest.judgments}
        batches, count = list(self.all_batches.values()), 0
        for number, (path, batch) in enumerate(self.all_batches.items(), start=1):
            used = [entry.id for entry in batch.documents if documents.get(entry.id) == entry]
            if used or path in self.stated or any(f.path in judgments for f in batch.judgments):
                count = number
            for document in used:
                documents.pop(document, None)
        return batches[:count]

    @cached_property
    def catalog(self) -> Catalog:
        catalog = Catalog()
        for batch in self.batches:
            catalog.apply(batch)
        return catalog

    @cached_property
    def entries(self) -> dict[str, list[tuple[Document, Batch]]]:
        """Each document's catalog entries, oldest first."""
        entries: dict[str, list[tuple[Document, Batch]]] = {}
        for batch in self.batches:
            for entry in batch.documents:
                entries.setdefault(entry.id, []).append((entry, batch))
        return entries

    @cached_property
    def takes(self) -> dict[str, list[Take]]:
        """Each system's takes. In format 1 some may have followed the run."""
        return takes_among(self.hashes)

    @cached_property
    def beside_records(self) -> dict[str, list[str]]:
        """By a record's path, the kit's other files that are named after its document."""
        files: dict[str, list[str]] = {}
        for path in self.run.kit.hashes:
            folder, _, name = path.rpartition("/")
            record = f"{folder}/{name.partition('.')[0]}.record.json"
            if record != path and record in self.stated:
                files.setdefault(record, []).append(path)
        return files

    def take_of(self, system: System) -> Take | None:
        """The take that the run uses, with its records for other documents too."""
        takes = self.takes.get(system.id, [])
        if not system.records:  # The run names the system, and passes over all that it answered.
            return self.latest_of(takes)
        number = take_number(next(iter(system.records.values())))
        return next((take for take in takes if take.number == number), None)

    def latest_of(self, takes: list[Take]) -> Take | None:
        """The last of these takes that the run's digest covers, or else the last of all."""
        stated = [take for take in takes if self.stated.keys() & take.records.values()]
        return next(reversed(stated or takes), None)

    @cached_property
    def all_runs(self) -> dict[str, Manifest]:
        """The kit's other runs by id, of any track."""
        manifests = {}
        for run_id in set(run_ids(self.run.kit)) - {self.manifest.id}:
            path = manifest_path(run_id)
            try:
                manifests[run_id] = decode(self.read(path), Manifest, path)
            except KitError:
                continue  # The integrity check reports it.
        return dict(sorted(manifests.items()))

    @cached_property
    def other_runs(self) -> dict[str, Manifest]:
        """The track's other runs by id."""
        return {key: it for key, it in self.all_runs.items() if it.track == self.manifest.track}

    @cached_property
    def earlier_runs(self) -> list[Manifest]:
        """The run's parent, its other ancestors, and then the other runs that its history has."""
        earlier: dict[str, Manifest] = {}
        parent = self.manifest.parent
        while parent and parent.id in self.other_runs and parent.id not in earlier:
            earlier[parent.id] = self.other_runs[parent.id]
            parent = earlier[parent.id].parent
        stated = [it for key, it in self.other_runs.items() if manifest_path(key) in self.stated]
        return [*earlier.values(), *(it for it in stated if it.id not in earlier)]

    @cached_property
    def earlier_elsewhere(self) -> list[Manifest]:
        """The earlier runs of other tracks. Their histories show what this track held then."""
        others = (it for key, it in self.all_runs.items() if key not in self.other_runs)
        return [it for it in others if follows(self.manifest, it.id)]

    @cached_property
    def recorded_at_runs(self) -> dict[str, set[str]]:
        """By an earlier run of any track, the documents that had a record when it was published."""
        return {
            run.id: {
                document
                for takes in takes_among([*run.files, *run.history]).values()
                for take in takes
                for document in take.records
            }
            for run in [*self.earlier_runs, *self.earlier_elsewhere]
        }

    @cached_property
    def published_entries(self) -> dict[str, list[Document]]:
        """Each document's entries in the earlier runs of any track, the furthest first."""
        entries: dict[str, list[Document]] = {}
        for manifest in [*self.earlier_elsewhere, *reversed(self.earlier_runs)]:
            for entry in manifest.documents:
                entries.setdefault(entry.id, []).append(entry)
        return entries

    @cached_property
    def later_runs(self) -> list[Manifest]:
        earlier = {manifest.id for manifest in self.earlier_runs}
        return [it for it in self.other_runs.values() if it.id not in earlier]
