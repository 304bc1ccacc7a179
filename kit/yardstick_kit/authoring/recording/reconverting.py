"""Deriving a take's outputs anew from the originals that the kit holds."""

from pathlib import Path

from yardstick_kit.authoring.originals import keep_conversion
from yardstick_kit.authoring.publishing.shelf import Shelf
from yardstick_kit.authoring.recording.export import target_of
from yardstick_kit.authoring.recording.folder import name_index
from yardstick_kit.authoring.writing import Change
from yardstick_kit.core.catalog import read_catalog
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.base import FORMAT
from yardstick_kit.core.formats.conversion import Conversion, Origin
from yardstick_kit.core.formats.reading import Converted, original_of
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.names import NameIndex
from yardstick_kit.core.takes import Take
from yardstick_kit.sources.exports.converting import as_file, convert
from yardstick_kit.sources.exports.json_plan import plan_answers
from yardstick_kit.sources.exports.options import ExportOptions, Target
from yardstick_kit.sources.exports.planning import export_of
from yardstick_scorer.extraction import JsonValue
from yardstick_scorer.shared.reading import read_output


class Reconversion:
    """Stages the new outputs in a folder of the take that has the reading's `number`."""

    _target: Target
    _index: NameIndex

    def __init__(self, kit: Kit, change: Change, take: Take, number: int) -> None:
        self.converted: dict[str, Converted] = {}
        self.outputs: dict[str, bytes] = {}
        """By path."""
        self._kit = kit
        self._change = change
        self._shelf = Shelf(kit, change)
        self._take = take
        self._number = number

    def stage(self, records: list[Record], options: ExportOptions) -> None:
        catalog = read_catalog(self._kit)
        track = catalog.documents[records[0].document].track
        documents = [document for document in catalog.documents.values() if document.track == track]
        self._target = target_of(self._kit, documents)
        self._index = name_index(documents)
        originals = {it.document: file for it in records if (file := original_of(it))}
        if records[0].adapter == "folder":
            self._of_folder(originals, options)
            return
        for file in sorted(set(originals.values())):
            self._of_export(file, [key for key in originals if originals[key] == file], options)

    def _of_export(self, file: str, documents: list[str], options: ExportOptions) -> None:
        export = export_of(Path(file), self._kit.read(file), options, self._target)
        entries = export.entries_by_document(self._index)
        if lost := [document for document in documents if document not in entries]:
            raise InputError(
                f"{file}: read in this way, it has no entry for {listed(lost)}. Check --id-column, "
                "or record it as a new take with --again."
            )
        conversion = self._keep(Path(file), export.conversion)
        for document in documents:
            origin = Origin(file=file, conversion=conversion, entry=entries[document])
            self._add(document, export.answers[origin.entry], origin)

    def _of_folder(self, originals: dict[str, str], options: ExportOptions) -> None:
        readings = {key: read_output(self._kit.read(file)) for key, file in originals.items()}
        values = {document: it.value for document, it in readings.items() if it.readable}
        start = Conversion(format=FORMAT, kind="json")
        name = self._take.folder
        conversion = plan_answers(list(values.values()), start, options, self._target, name)
        stated = self._keep(Path("folder"), conversion)
        for document in values:
            file = originals[document]
            answer = convert(self._kit.read(file), conversion, file)[""]
            self._add(document, answer, Origin(file=file, conversion=stated, entry=""))

    def _keep(self, file: Path, conversion: Conversion) -> str:
        return keep_conversion(self._shelf, self._take.folder, file, conversion)

    def _add(self, document: str, answer: JsonValue, origin: Origin) -> None:
        name = f"{document}.{'txt' if self._target.text else 'json'}"
        path = f"{self._take.folder}/converted/{self._number:04}/{name}"
        self.outputs[path] = as_file(answer)
        self._change.write(path, self.outputs[path])
        self.converted[document] = Converted(output=path, origin=origin)
