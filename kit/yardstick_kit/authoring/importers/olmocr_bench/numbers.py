"""The figures that someone quotes, from a table or a JSON file, each at its printed precision."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from yardstick_kit.authoring.importers.contract import InputError, Published, Quoted, warn
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.files import read_bytes, read_text
from yardstick_kit.sources.tables import column_name, parse_table
from yardstick_scorer.rules.olmocr_bench.keys import TYPES

_SYSTEM_COLUMNS = ("system", "model", "tool", "candidate", "name")
_OVERALL_COLUMNS = ("overall", "score")
# The leaderboard's headings that differ from the names of its files.
_GROUPS = {
    "arxiv": "arxiv_math",
    "tables": "table_tests",
    "headers_and_footers": "headers_footers",
    "base": "baseline",
}
_FIGURE = re.compile(r"\**([0-9]{0,3}[.,][0-9]{1,20}|[0-9]{1,3})\s*(%?)\**(?:\s*(?:±|\+/?-).*)?")
# With more, a figure was not rounded for print.
_MOST_DECIMALS = 12
_NO_FIGURE = re.compile(r"[-–—:]*|n/?a", re.IGNORECASE)


class _Figure(NamedTuple):
    system: str
    metric: str
    text: str
    place: str
    is_rounded: bool = True


def read_numbers(path: Path, systems: Mapping[str, bool], groups: Collection[str]) -> Published:
    """`systems` says of each system whether it has every output, and so is ranked."""
    read = _from_json if path.suffix.lower() == ".json" else _from_table
    figures = [it for it in read(path, groups) if not _NO_FIGURE.fullmatch(it.text)]
    folders = {column_name(system): system for system in systems}
    if unknown := sorted({it.system for it in figures if column_name(it.system) not in folders}):
        warn(f"{path}: not checked, since no folder of outputs has that name: {listed(unknown)}.")
    known = [it for it in figures if column_name(it.system) in folders]
    if not known:
        raise InputError(f"{path}: quotes no figure for {listed(list(systems))}. Use those names.")
    in_percent = any(_number(it) > 1 for it in known if "%" not in it.text)
    quoted = [_quoted(path, folders[column_name(it.system)], it, in_percent) for it in known]
    return _published(path, quoted, [system for system, is_whole in systems.items() if is_whole])


def _quoted(path: Path, system: str, figure: _Figure, in_percent: bool) -> Quoted:
    is_percent = "%" in figure.text or (in_percent and figure.is_rounded)
    share = _number(figure).scaleb(-2 if is_percent else 0)
    decimals = -int(share.as_tuple().exponent)
    return Quoted(
        source=path.name,
        system=system,
        metric=figure.metric,
        value=float(share),
        decimals=decimals if figure.is_rounded and decimals <= _MOST_DECIMALS else None,
    )


def _published(path: Path, quoted: list[Quoted], ranked: list[str]) -> Published:
    """The quoted scores are the run's ranking if they cover every system at one precision.

    Otherwise they go beside it.
    """
    overall = {it.system: it for it in reversed(quoted) if it.metric == "overall"}
    precisions = {it.decimals for it in overall.values()}
    if len(precisions) != 1 or not overall.keys() >= set(ranked):
        return Published(source=path.name, totals={}, quoted=quoted)
    return Published(
        source=f"as quoted in {path.name}",
        publisher=path.name,
        totals={system: {"overall": it.value} for system, it in overall.items()},
        decimals=precisions.pop(),
        quoted=[it for it in quoted if it not in overall.values()],
    )


def _number(figure: _Figure) -> Decimal:
    match = _FIGURE.fullmatch(figure.text)
    if match is None:
        raise InputError(f"{figure.place}: '{figure.text}' is no score. Write it as in 75.5.")
    return Decimal(match[1].replace(",", "."))


def _metric(heading: str, groups: Collection[str]) -> str | None:
    """What a heading names: the overall score, a group, or else a type of test."""
    name = column_name(heading).removesuffix("_jsonl")
    by_heading = {column_name(group): group for group in groups}
    if name in _OVERALL_COLUMNS:
        return "overall"
    if group := by_heading.get(name) or by_heading.get(_GROUPS.get(name, "")):
        return f"group={group}"
    return name if name in TYPES else None


def _from_table(path: Path, groups: Collection[str]) -> Iterator[_Figure]:
    def is_header(columns: set[str]) -> bool:
        has_figures = any(_metric(column, groups) for column in columns)
        return has_figures and not columns.isdisjoint(_SYSTEM_COLUMNS)

    rows = parse_table(read_bytes(path), str(path), is_header, "the columns system and overall")
    unchecked = set()
    for row in rows:
        cells = dict(row.cells)
        system = cells.pop(next(column for column in _SYSTEM_COLUMNS if column in cells))
        for column, text in cells.items():
            if metric := _metric(column, groups):
                yield _Figure(system, metric, text, f"{path}: {row.place}, column {column}")
            elif text:
                unchecked.add(column)
    if unchecked:
        warn(f"{path}: not checked, since it is no group or type: {listed(sorted(unchecked))}.")


def _from_json(path: Path, groups: Collection[str]) -> Iterator[_Figure]:
    """By system: a score, or an object with `overall` and unrounded `files` and `types`."""
    try:
        for system, given in json.loads(read_text(path), parse_float=str, parse_int=str).items():
            members = given if isinstance(given, dict) else {"overall": given}
            for metric, text, is_rounded in _json_figures(members, groups):
                yield _Figure(system, metric, str(text), f"{path}: {system}, {metric}", is_rounded)
    except (ValueError, AttributeError, LookupError, TypeError, RecursionError):
        raise InputError(
            f'{path}: not JSON with figures by system. Write it as in {{"mine": 75.5}}.'
        ) from None


def _json_figures(
    members: dict[str, Any], groups: Collection[str]
) -> Iterator[tuple[str, object, bool]]:
    for name, text in members.items():
        if metric := "overall" if name == "printed" else _metric(name, groups):
            yield metric, text, True
    for file, group in members.get("files", {}).items():
        yield f"group={file.removesuffix('.jsonl')}", group["score"], False
    for name, of_type in members.get("types", {}).items():
        yield name, of_type["score"], False
