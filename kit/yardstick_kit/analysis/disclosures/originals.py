"""What a user's table or export holds beyond what was taken from it."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.conversion import Column, Conversion, Layout, Origin
from yardstick_kit.sources.encodings import UNICODE, text_in
from yardstick_kit.sources.exports.converting import convert
from yardstick_kit.sources.exports.fields import squeezed
from yardstick_kit.sources.exports.from_json import answer_in, json_values, named_entries
from yardstick_kit.sources.exports.from_tables import table_answers
from yardstick_kit.sources.grids import Grid, delimited_grid, text_lines, workbook_grids
from yardstick_scorer.shared.json_values import JsonValue


class Original:
    def __init__(self, run: Evidence, origin: Origin) -> None:
        self.name = origin.file
        self.conversion = decode(run.read(origin.conversion), Conversion, origin.conversion)
        self._data = run.read(origin.file)

    def answers(self, conversion: Conversion) -> dict[str, JsonValue]:
        if conversion.tables and conversion.encoding == self.conversion.encoding:
            return table_answers(self._grids, conversion, self.name)
        return convert(self._data, conversion, self.name)

    @cached_property
    def entries(self) -> dict[str, JsonValue]:
        """Each document's whole entry. Of a table, the cells of its other columns, by header."""
        if self.conversion.tables:
            return self.answers(replace(self.conversion, tables=list(self._other_columns())))
        whole = replace(self.conversion, pointer=None, unwrap=None)
        # A document may have several entries, if they differ only outside its answer.
        entries = named_entries(json_values(self._text(), whole.kind, self.name), whole, self.name)
        return {document: answer_in(entry, whole) for _, document, entry in entries}

    @cached_property
    def dropped(self) -> list[str]:
        """The columns or members that were left out, other than those that name documents."""
        conversion = self.conversion
        members = [path[1:] for path, target in conversion.members.items() if target is None]
        headers = [column.header for table in self._other_columns() for column in table.columns]
        used = {column.header for table in conversion.tables for column in table.columns}
        unused = [header for header in headers if header not in used]
        return [name for name in dict.fromkeys(members + unused) if name != conversion.id_member]

    def _other_columns(self) -> Iterator[Layout]:
        """The columns that do not simply go to the field of their name, on further sheets too."""
        stated = {table.sheet: table for table in self.conversion.tables}
        for grid in sorted(self._grids, key=lambda grid: grid.sheet not in stated):
            table = stated.get(grid.sheet, self.conversion.tables[0])
            is_stated = grid.sheet in stated
            plain = {"", table.id_column}
            plain.update(it.header for it in table.columns if is_stated and _is_plain(it))
            for line, cells in grid.rows:
                if table.id_column in cells and (line == table.header_line or not is_stated):
                    headers = [it for it in dict.fromkeys(cells) if it not in plain]
                    yield Layout(
                        sheet=grid.sheet,
                        header_line=line,
                        id_column=table.id_column,
                        columns=[Column(header=it, field=[it, None]) for it in headers],
                        skipped_lines=table.skipped_lines if is_stated else [],
                    )
                    break

    @cached_property
    def _grids(self) -> list[Grid]:
        if self.conversion.kind == "xlsx":
            return workbook_grids(self._data, self.name)
        if self.conversion.kind != "csv":
            return []
        lines = text_lines(self._text())
        return [delimited_grid(lines, self.conversion.delimiter or ",", self.name)]

    def _text(self) -> str:
        return text_in(self._data, self.conversion.encoding or UNICODE, self.name)


def _is_plain(column: Column) -> bool:
    return squeezed(column.header) == squeezed(" ".join(str(it or "") for it in column.field))
