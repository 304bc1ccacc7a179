"""The inputs that a manifest names, opened for reading."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import asdict, replace

from yardstick_kit.core.choosing import choose
from yardstick_kit.core.errors import IntegrityError
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.manifest import Manifest, System
from yardstick_kit.core.formats.reading import Reading, original_of
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.formats.verdicts import VerdictFile
from yardstick_kit.core.kit import Kit


@dataclass(frozen=True)
class Reply:
    """What one system returned for one document."""

    record: Record
    output: bytes | None
    stored: "Reply | None" = None
    """The reply as the kit holds it, if `output` was joined from parts or unwrapped."""

    @property
    def failure(self) -> str | None:
        """Why there is nothing to score. A reply that was cut off is scored as it stands."""
        if self.record.status in ("ok", "truncated") and self.output is not None:
            return None
        return f"recorded as {self.record.status}: {self.record.error or 'no output'}"


@dataclass(frozen=True)
class Evidence:
    """A manifest's inputs. Every read is checked against the manifest, unless `checked` is off."""

    kit: Kit
    manifest: Manifest
    checked: bool = True

    def read(self, path: str) -> bytes:
        if path not in self.manifest.files:
            raise IntegrityError(
                f"used by run {self.manifest.id}, but not in its manifest.", path=path
            )
        if self.checked:
            return self.kit.read_expecting(path, self.manifest.files[path])
        return self.kit.read_unchecked(path)

    def record(self, system: System, document: Document) -> Record | None:
        path = system.records.get(document.id)
        if path is None:
            return None
        recorded = decode(self.read(path), Record, path)
        record = self._reading(system).applied_to(recorded) if system.readings else recorded
        beside = path.removesuffix("record.json"), f"{path.rpartition('/')[0]}/originals/"
        if (record.system, record.document) != (system.id, document.id):
            fault = f"is of {record.system} on {record.document}, not {system.id} on {document.id}"
        elif record.system_name != system.name:
            fault = f"calls its system {record.system_name}, but the run calls it {system.name}"
        elif original_of(record) != original_of(recorded):
            fault = f"has a corrected reading that takes another file, {original_of(record)}"
        elif record.origin != recorded.origin and record.adapter not in ("file", "folder"):
            fault = "is of a system that was run, but its corrected reading converts it"
        elif not all(own.startswith(beside) for own in recorded.paths()):
            fault = f"names an output that does not lie beside it: {recorded.output}"
        elif unhashed := [own for own in record.paths() if own not in self.manifest.files]:
            fault = f"names {unhashed[0]}, for which run {self.manifest.id} gives no hash"
        else:
            return record
        raise IntegrityError(f"{fault}.", path=path)

    def reply(self, system: System, document: Document) -> Reply | None:
        record = self.record(system, document)
        return self.reply_of(record) if record else None

    def repeats(self, first: Reply) -> list[Reply]:
        """A reply and the system's further answers to the same document."""
        record = (first.stored or first).record
        return [first, *(self.reply_of(replace(record, **asdict(it))) for it in record.repeats)]

    def _reading(self, system: System) -> Reading:
        path = system.readings[-1]
        if path not in self._readings:
            self._readings[path] = decode(self.read(path), Reading, path)
        return self._readings[path]

    @cached_property
    def _readings(self) -> dict[str, Reading]:
        return {}

    def reply_of(self, record: Record) -> Reply:
        reply = Reply(record, self.read(record.output) if record.output else None)
        if not record.unwrap and not record.in_parts:
            return reply
        from yardstick_kit.core.reading import as_read

        return Reply(*as_read(record, reply.output), stored=reply)

    @cached_property
    def verdicts(self) -> dict[str, bool]:
        """The verdicts on record, by the id of their question."""
        files = [decode(self.read(path), VerdictFile, path) for path in self.manifest.verdicts]
        return {question: passed for file in files for question, passed in file.verdicts.items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """Each system's display name, by id."""
        return {system.id: system.name for system in self.manifest.systems}

    def document(self, wanted: str) -> Document:
        documents = {document.id: document for document in self.manifest.documents}
        titles = {document.id: document.title for document in self.manifest.documents}
        return documents[choose(wanted, titles, f"document in run {self.manifest.id}")]

    def system(self, wanted: str) -> System:
        chosen = choose(wanted, self.names, f"system in run {self.manifest.id}")
        return next(system for system in self.manifest.systems if system.id == chosen)
