"""Judgments from JSONL, JSON, CSV or XLSX: single ones, win counts, or both."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from yardstick_kit.core.errors import InputError
from yardstick_kit.core.files import as_text, read_bytes
from yardstick_kit.core.reporting import warn
from yardstick_kit.core.wording import counted
from yardstick_kit.sources.judgment_rows import (
    LAYOUTS,
    RowError,
    contradicting_column,
    is_header,
    is_tie_word,
    read_row,
    side_named,
)
from yardstick_scorer.shared.judgments import Judgment, Judgments, WinCount

_JSON_START = re.compile(
    rb"[\s\x00\xef\xbb\xbf\xfe\xff]*(?:(?:#|//|```)[^\n]*\n\s*)*(?:\{|\[[\s\x00]*[{\]])"
)
_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff\x1a]+|(?:#|//|```).*)*")
_MOST_PROBLEMS = 20

_Row = Judgment | WinCount
Record = tuple[str, Mapping[str, object]]
"""A row's place in its file, and its cells or members."""


def read_judgments(path: Path) -> Judgments:
    """Read a user's file, with a warning if it repeats or contradicts itself."""
    from yardstick_kit.sources.repeated_judgments import count_repeats

    records = read_records(read_bytes(path), str(path))
    judgments = judgments_of(records, str(path))
    if repeats := count_repeats([cells for _, cells in records], judgments.rows):
        warn(
            f"{path}: {repeats:,} of {len(records):,} rows repeat earlier ones, as if the file had "
            "been joined to itself. Each copy is counted, which narrows the intervals. Remove the "
            "copies, or tell the rows apart by a judge column."
        )
    _warn_of_contradictions(records, judgments.rows, path)
    _warn_of_names_like_sides(records, judgments.rows, path)
    _warn_of_names_like_ties(judgments.rows, path)
    return judgments


def parse_frozen_judgments(files: Sequence[tuple[str, bytes]], name: str) -> Judgments:
    """A kit's files, with their paths, as one. Each is parsed alone, so none can alter the next."""
    records = [
        (place if path == name else f"{path}: {place}", cells)
        for path, data in files
        for place, cells in read_records(data, path)
    ]
    return judgments_of(records, name)


def read_records(data: bytes, name: str) -> list[Record]:
    """Any of the formats, told apart by content. A kit's own files need no table reader."""
    if not data.strip():
        return []
    if _JSON_START.match(data):
        return list(_json_records(as_text(data, name), name))
    from yardstick_kit.sources.tables import parse_table

    return [(row.place, row.cells) for row in parse_table(data, name, is_header, LAYOUTS)]


def judgments_of(records: Sequence[Record], name: str) -> Judgments:
    """A row for each record. All bad rows are reported together."""
    rows, problems = [], []
    for place, record in records:
        try:
            rows.append(read_row(record))
        except RowError as error:
            problems.append(f"{name}: {place}: {error}")
    if len(problems) > _MOST_PROBLEMS:
        problems[_MOST_PROBLEMS:] = [f"{name}: and {len(problems) - _MOST_PROBLEMS:,} more."]
    if problems:
        raise InputError(*problems)
    if not rows:
        raise InputError(f"{name}: holds no judgments. Add rows with {LAYOUTS}.")
    return Judgments(tuple(_one_spelling(rows, name)))


def format_judgments(judgments: Judgments) -> bytes:
    """The JSONL that a kit stores: a line for each row, in order, without empty extras."""
    lines = (
        {key: value for key, value in asdict(row).items() if value or key.endswith("_wins")}
        for row in judgments.rows
    )
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def _warn_of_contradictions(records: Sequence[Record], rows: Sequence[_Row], path: Path) -> None:
    found = [
        (place, column, row.winner)
        for (place, record), row in zip(records, rows, strict=True)
        if isinstance(row, Judgment) and (column := contradicting_column(record, row))
    ]
    if found:
        place, column, winner = found[0]
        warn(
            f"{path}: {counted(len(found), 'row')} with two different outcomes. In the first, "
            f'{place}, the outcome is read as {winner}, but "{column}" says otherwise. '
            "Mend those rows, or remove the column that should not count."
        )


def _warn_of_names_like_sides(records: Sequence[Record], rows: Sequence[_Row], path: Path) -> None:
    """A system called b that stands on side a, in a file that gives other winners by their side."""
    doubtful, uses_sides = [], False
    for (place, record), row in zip(records, rows, strict=True):
        if isinstance(row, Judgment) and (named := side_named(record)):
            text, side = named
            uses_sides |= text.casefold() != row.winner.casefold()
            if getattr(row, side) != row.winner:
                doubtful.append((place, text))
    if uses_sides and doubtful:
        place, text = doubtful[0]
        warn(
            f'{path}: "{text}" is both a system and a side, and is read as the system in '
            f"{counted(len(doubtful), 'row')}, first in {place}. If it means the side, rename "
            "the system."
        )


def _warn_of_names_like_ties(rows: Sequence[_Row], path: Path) -> None:
    votes = (row for row in rows if isinstance(row, Judgment))
    wins = Counter(vote.winner for vote in votes if vote.winner in (vote.a, vote.b))
    for system in filter(is_tie_word, wins):
        warn(
            f'{path}: "{system}" is both a system and a word for a tie, and is read as the winner '
            f"of {counted(wins[system], 'row')}. If some of those are ties, rename the system."
        )


def _json_records(text: str, name: str) -> Iterator[Record]:
    """Objects one after another, on a line each or not, or in an array."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    start = _next_value(text, 0)
    line = 1 + text.count("\n", 0, start)
    while start < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"{name}: {place}: not JSON ({error.msg}). Mend that line.") from None
        except RecursionError:
            raise InputError(f"{name}: line {line}: nested too deeply. Mend that line.") from None
        in_array = isinstance(value, list)
        for number, item in enumerate(value if in_array else [value], start=1):
            place = f"item {number}" if in_array else f"line {line}"
            if not isinstance(item, dict):
                raise InputError(f"{name}: {place}: not a judgment. Write it as a JSON object.")
            yield place, item
        end = _next_value(text, end)
        start, line = end, line + text.count("\n", start, end)


def _next_value(text: str, start: int) -> int:
    """Past spaces, comments and code fences."""
    gap = _BETWEEN_VALUES.match(text, start)
    return gap.end() if gap else start


def _one_spelling(rows: list[_Row], name: str) -> Iterator[_Row]:
    """Names that differ only in case are one system, under its commonest spelling."""
    uses = Counter(system for row in rows for system in (row.a, row.b))
    commonest: dict[str, str] = {}
    for system in sorted(uses, key=lambda system: (-uses[system], system)):
        if (usual := commonest.setdefault(system.casefold(), system)) != system:
            warn(f'{name}: "{system}" is read as "{usual}".')
    for row in rows:
        row = replace(row, a=commonest[row.a.casefold()], b=commonest[row.b.casefold()])
        if isinstance(row, Judgment):
            row = replace(row, winner=commonest.get(row.winner.casefold(), row.winner))
        yield row
