"""The adapters that convert outputs made elsewhere: one export of them all, or a folder."""

from pathlib import Path

from yardstick_kit.authoring.originals import keep_conversion, keep_original
from yardstick_kit.authoring.publishing.shelf import Shelf
from yardstick_kit.authoring.recording.base import Adapter, Outcome, Task
from yardstick_kit.authoring.recording.folder import (
    FolderAdapter,
    contents,
    name_index,
    refuse_changes,
)
from yardstick_kit.authoring.recording.ways import configuration_of
from yardstick_kit.authoring.schemas import fields_of, inferred_schema_path
from yardstick_kit.authoring.writing import Change
from yardstick_kit.core.formats.base import FORMAT
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.conversion import Conversion, Origin
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import sha256
from yardstick_kit.core.reading import last_reading
from yardstick_kit.core.takes import Take, read_record
from yardstick_kit.sources.exports.converting import as_file, convert
from yardstick_kit.sources.exports.json_plan import plan_answers
from yardstick_kit.sources.exports.options import ExportOptions, Target
from yardstick_kit.sources.exports.planning import Export, read_export
from yardstick_scorer.shared.reading import read_output


class ExportAdapter(Adapter):
    """Reads a CSV, XLSX, JSONL or JSON file that holds many documents' outputs."""

    name = "file"
    runs_the_system = False
    _export: Export

    def __init__(self, file: Path, tool: str, options: ExportOptions) -> None:
        self._file = file
        self._options = options
        self._entries: dict[str, str] = {}
        self._kept = ("", "")
        self.tool = tool
        self.configuration = configuration_of(options)

    def select(self, kit: Kit, documents: list[Document], take: Take) -> list[Document]:
        target = target_of(kit, documents)
        self._export = read_export(self._file, self._options, target)
        self._entries = self._export.entries_by_document(name_index(documents))
        self.parsed = self._entries.keys()
        digest = sha256(self._export.data)
        recorded = self._entries.keys() & take.records.keys()
        records = [read_record(kit, take.records[document]) for document in sorted(recorded)]
        if reading := last_reading(kit, take):
            records = list(map(reading.applied_to, records))
        changed = [record.document for record in records if self._differs(kit, record, digest)]
        refuse_changes(self._file, take, changed)
        return [document for document in documents if document.id in self._entries]

    def stage(self, kit: Kit, change: Change, take: Take) -> None:
        shelf, export = Shelf(kit, change), self._export
        self._kept = (
            keep_original(shelf, take.folder, export.path, export.data),
            keep_conversion(shelf, take.folder, export.path, export.conversion),
        )

    def run(self, task: Task) -> Outcome:
        entry = self._entries[task.id]
        answer = self._export.answers[entry]
        task.members["origin"] = Origin(file=self._kept[0], conversion=self._kept[1], entry=entry)
        if answer is None:
            return Outcome("error", f"its entry in {self._file.name} holds no answer")
        task.keep_output(as_file(answer))
        return Outcome("ok")

    def _differs(self, kit: Kit, record: Record, digest: str) -> bool:
        if record.origin and kit.hashes.get(record.origin.file) == digest:
            return False
        answer = self._export.answers[self._entries[record.document]]
        now = None if answer is None else sha256(as_file(answer))
        return kit.hashes.get(record.output or "") != now


class ConvertedFolderAdapter(FolderAdapter):
    """A folder of JSON outputs whose members are matched to fields as an export's are."""

    def __init__(self, folder: Path, tool: str, options: ExportOptions) -> None:
        super().__init__(folder, tool, None)
        self._options = options
        self._conversion = Conversion(format=FORMAT, kind="json")
        self._origins: dict[str, Origin] = {}
        self.configuration = configuration_of(options)

    def select(self, kit: Kit, documents: list[Document], take: Take) -> list[Document]:
        selected = super().select(kit, documents, take)
        readings = {key: read_output(contents(file)) for key, file in self.files.items()}
        values = {
            key: it.value for key, it in readings.items() if it.readable and key not in take.records
        }
        self.parsed = set(values)
        self._conversion = plan_answers(
            list(values.values()),
            self._conversion,
            self._options,
            target_of(kit, documents),
            str(self.folder),
        )
        return selected

    def stage(self, kit: Kit, change: Change, take: Take) -> None:
        if not (self._conversion.members or self._conversion.pointer or self._conversion.unwrap):
            return
        shelf, folder = Shelf(kit, change), take.folder
        conversion = keep_conversion(shelf, folder, Path("folder"), self._conversion)
        for document in sorted(self.parsed):
            data = contents(self.files[document])
            file = keep_original(shelf, folder, Path(f"{document}.json"), data)
            self._origins[document] = Origin(file=file, conversion=conversion, entry="")

    def run(self, task: Task) -> Outcome:
        if task.id not in self._origins:
            return super().run(task)
        file = self.files[task.id]
        task.members["origin"] = self._origins[task.id]
        task.keep_output(as_file(convert(contents(file), self._conversion, str(file))[""]))
        return Outcome("ok")


def target_of(kit: Kit, documents: list[Document]) -> Target:
    """With an inferred schema, a member that no key has is not the system's mistake."""
    schemas = {document.schema for document in documents if document.schema}
    return Target(
        role="outputs",
        fields=fields_of({path: kit.read(path) for path in sorted(schemas)}),
        documents=name_index(documents),
        text=documents[0].track == "text",
        only_fields=inferred_schema_path(documents) is not None,
        has_locale=all(document.locale for document in documents),
    )
