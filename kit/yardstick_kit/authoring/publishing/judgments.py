"""Freezing preference judgments."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from yardstick_kit.authoring.publishing.shelf import Shelf
from yardstick_kit.authoring.writing import Change
from yardstick_kit.core.catalog import read_catalog, write_batch
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.catalog import JudgmentFile
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import portable_id
from yardstick_kit.core.reporting import tell, warn
from yardstick_kit.sources.judgments import format_judgments, read_judgments


def add_judgments(
    kit: Kit, change: Change, file: Path, credit: str | None, reason: str | None
) -> str:
    """Store the file in the kit's own format, so that no judgment counts twice.

    Of a file that has grown, only the new judgments are stored. One that repeats most of a frozen
    file but not all of it is a correction, and replaces it.
    """
    judgments = read_judgments(file)
    data = format_judgments(judgments)
    lines = data.splitlines(keepends=True)
    is_anonymous = not any(vote.judge for vote in judgments.singles)
    new, repeated, corrected = Counter(lines), [], []
    for frozen in read_catalog(kit).judgments:
        old_data = kit.read(frozen.path)
        old = Counter(old_data.splitlines(keepends=True))
        # Few kinds of vote are possible, so a longer file often holds a shorter one's by chance.
        agrees_by_chance = is_anonymous and old <= new and old_data not in data
        if agrees_by_chance and credit and frozen.credit not in (None, credit):
            warn(
                f"{file}: holds all the votes of {frozen.path}, in another order and under another "
                "credit, so they count as other people's. A file that has grown keeps its credit."
            )
        elif 2 * (old & new).total() > old.total():
            repeated.append(frozen.path)
            restores_votes = frozen.replaces and reason
            corrected += [frozen.path] if old - new or restores_votes else []
            new -= old
    if corrected and not reason:
        raise InputError(
            f"{file}: repeats most of {corrected[0]}, but not all. To replace that, say why with "
            "--reason. If these are another judge's votes, name the judge in a judge column."
        )
    if not corrected:
        given, lines = len(lines), list(_last_of_each(lines, new))
        if not lines:
            raise InputError(f"{file}: holds no judgment that the kit lacks. Nothing was added.")
        if repeated:
            cure = "a judge column" if credit else "a judge column, or a --credit of their own"
            tell(
                f"{file} continues {repeated[0]}, so only {len(lines):,} of its {given:,} rows are "
                f"added. Other people's votes that merely agree need {cure}."
            )
    path = Shelf(kit, change).put(f"data/judgments/{portable_id(file.stem)}.jsonl", b"".join(lines))
    entry = JudgmentFile(path=path, credit=credit)
    if corrected:
        entry = JudgmentFile(path=path, credit=credit, replaces=repeated, reason=reason)
    elif reason:
        warn(
            f"{file}: --reason is not kept, since the file replaces none: it counts beside the "
            "kit's other judgments. A correction repeats more than half of a frozen file's rows."
        )
    write_batch(kit, change, [], [entry])
    return path


def _last_of_each(lines: list[bytes], wanted: Counter[bytes]) -> Iterator[bytes]:
    """As many of each line as are wanted, in the file's order, on which one method depends."""
    skipped = Counter(lines) - wanted
    for line in lines:
        skipped[line] -= 1
        if skipped[line] < 0:
            yield line
