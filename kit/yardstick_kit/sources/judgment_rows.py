"""One row of a judgments file, in any of the layouts that people use."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress

from yardstick_scorer.shared.judgments import UNDECIDED, Judgment, WinCount

LAYOUTS = "the columns a, b and winner; winner and loser; or a, b, a_wins and b_wins"

# Each field's spellings, without case, spaces or underscores. The first that is filled counts.
_SPELLINGS = {
    "page": ("page", "pageid", "document", "documentid", "doc", "pdf", "file"),
    "a": ("a", "systema", "methoda", "modela", "toola", "left", "system1"),
    "b": ("b", "systemb", "methodb", "modelb", "toolb", "right", "system2"),
    "winner": ("winner", "outcome", "result", "verdict", "vote", "choice"),
    "loser": ("loser",),
    "a_won": ("winnera", "winnermodela", "winnersystema", "winnerleft", "awon", "modelawon"),
    "b_won": ("winnerb", "winnermodelb", "winnersystemb", "winnerright", "bwon", "modelbwon"),
    "judge": ("judge", "rater", "annotator"),
    "question": ("question",),
    "a_wins": ("awins", "winsa"),
    "b_wins": ("bwins", "winsb"),
    "tie": ("tie", "ties", "tied", "draw", "draws", "winnertie", "istie", "isdraw"),
    "both_good": ("bothgood", "tiebothgood", "winnerbothgood"),
    "both_bad": ("bothbad", "tiebothbad", "winnerbothbad", "winnertiebothbad"),
    "invalid": ("invalid", "winnerinvalid"),
}
_FIELD_OF = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings}
# The outcome that each field stands for, as a winner's text or as a one-hot column.
_UNDECIDED = {"tie": "both_good", **{kind: kind for kind in UNDECIDED}}
_TIES = {spelling for field in _UNDECIDED for spelling in _SPELLINGS[field]}
_FLAGS = {"a_won": "a", "b_won": "b", **_UNDECIDED}
_SET = re.compile(r"1(?:[.,]0+)?(?:e\+?0+)?|true|yes|y|x", re.IGNORECASE)
_UNSET = re.compile(r"0(?:[.,]0+)?(?:e\+?0+)?|false|no|n|-|", re.IGNORECASE)
_PLAIN_COUNT = re.compile(r"\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,9})?[eE]\+?0?\d")
# 1.200 can only be twelve hundred judgments, but 1.000 could be one.
_GROUPED_COUNT = re.compile(r"(?!\d+\.000$)\d{1,3}(?:[., '’]\d{3}){1,2}")


class RowError(ValueError):
    """What is wrong with a row, and the cure."""


def is_header(columns: Iterable[str]) -> bool:
    found = _fields(dict.fromkeys(columns, "filled")).keys()
    outcomes = ({"winner"}, {"a_wins", "b_wins"}, {"a_won", "b_won"})
    return found >= {"winner", "loser"} or any(found >= {"a", "b", *it} for it in outcomes)


def read_row(record: Mapping[str, object]) -> Judgment | WinCount:
    """Raises `RowError`."""
    fields = _fields(record)
    if "loser" in fields and not fields.keys() & {"a", "b"}:
        # The row's winner won, unless a column beside it marks a tie.
        winner = fields.pop("winner", "")
        if _squeezed(winner) in _TIES:
            raise RowError(f'"{winner}" does not name a system. Mark ties in a column called tie.')
        is_undecided = any(_is_set(field, fields) for field in _UNDECIDED)
        fields |= {"a": winner, "b": fields["loser"], "a_won": str(not is_undecided)}
    a, b = fields.get("a", ""), fields.get("b", "")
    if not (a and b):
        raise RowError("a system is missing. Name both systems, or remove the row.")
    if a.casefold() == b.casefold():
        raise RowError(f"{a} is compared with itself. Name two systems.")
    if reserved := {a.casefold(), b.casefold()}.intersection(UNDECIDED):
        raise RowError(f"{min(reserved)} is a verdict and cannot name a system. Rename it.")
    if "a_wins" in fields or "b_wins" in fields:
        ties, good, bad, invalid = (_count(kind, fields.get(kind, "0")) for kind in _UNDECIDED)
        a_wins, b_wins = (_count(side, fields.get(side, "")) for side in ("a_wins", "b_wins"))
        return WinCount(a, b, a_wins, b_wins, ties + good, bad, invalid)
    if "winner" not in fields and fields.keys() & _FLAGS:
        outcome = _marked_outcome(fields)
        winner = {"a": a, "b": b}.get(outcome, outcome)
    else:
        winner = _winner(fields.get("winner", ""), a, b)
    page, judge, question = (fields.get(field, "") for field in ("page", "judge", "question"))
    return Judgment(page, a, b, winner, judge, question)


def contradicting_column(record: Mapping[str, object], row: Judgment) -> str | None:
    """A column that was passed over, and states another outcome than the one that was read."""
    if row.winner in UNDECIDED and "loser" in _fields(record):
        return None  # Such a tie names one of its systems as the winner.
    for column, value in record.items():
        field, text = _FIELD_OF.get(_squeezed(column)), str(value).strip()
        stated = row.winner
        if field in _FLAGS and _SET.fullmatch(text):
            stated = {"a_won": row.a, "b_won": row.b}.get(field, _FLAGS[field])
        elif field == "winner":
            with suppress(RowError):  # A remark in a column called `result` states no outcome.
                stated = _winner(text, row.a, row.b)
        if stated != row.winner and not {stated, row.winner} <= set(UNDECIDED):
            return column
    return None


def side_named(record: Mapping[str, object]) -> tuple[str, str] | None:
    """The winner's cell and the side that it can stand for, `a` or `b`."""
    text = _fields(record).get("winner", "")
    side = _FIELD_OF.get(_outcome_word(text))
    return (text, side) if side in ("a", "b") else None


def is_tie_word(text: str) -> bool:
    return _outcome_word(text) in _TIES


def _fields(record: Mapping[str, object]) -> dict[str, str]:
    filled = {_squeezed(key): value for key, value in record.items() if value not in (None, "")}
    fields = {}
    for field, spellings in _SPELLINGS.items():
        value = next((filled[spelling] for spelling in spellings if spelling in filled), "")
        if field in _FLAGS or field == "loser":
            value = str(value)  # JSON's true and false.
        if not isinstance(value, str):
            raise RowError(f"{field} is neither text nor a number. Write it as one.")
        # JSON can spell a lone surrogate, which a kit's files cannot hold.
        if words := value.replace("\0", "").encode(errors="replace").decode().split():
            fields[field] = unicodedata.normalize("NFC", " ".join(words))
    return fields


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _outcome_word(text: str) -> str:
    return _squeezed(text).removesuffix("vote")


def _count(field: str, text: str) -> int:
    if _GROUPED_COUNT.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if _PLAIN_COUNT.fullmatch(text) and (count := float(text.replace(",", "."))).is_integer():
        return int(count)
    raise RowError(f'{field} is "{text}". Write a whole number of judgments, such as 0 or 1200.')


def _winner(text: str, a: str, b: str) -> str:
    """A system's name comes first, so that systems may be called A and B."""
    for system in (a, b):
        if text.casefold() == system.casefold():
            return system
    for field, winner in (("a", a), ("b", b), *_UNDECIDED.items()):
        if _outcome_word(text) in _SPELLINGS[field]:
            return winner
    problem = f'the winner "{text}" is neither system' if text else "the winner is missing"
    raise RowError(f"{problem}. Write {a}, {b}, tie, both_good, both_bad or invalid.")


def _marked_outcome(fields: Mapping[str, str]) -> str:
    """The outcome that one-hot columns mark. A tie may also be marked as good or bad."""
    marked = [field for field in _FLAGS if _is_set(field, fields)]
    if len(marked) == 1 or marked in (["tie", "both_good"], ["tie", "both_bad"]):
        return _FLAGS[marked[-1]]
    raise RowError(f"{len(marked)} outcomes are marked. Put 1 in exactly one outcome's column.")


def _is_set(field: str, fields: Mapping[str, str]) -> bool:
    text = fields.get(field, "")
    if not (_SET.fullmatch(text) or _UNSET.fullmatch(text)):
        raise RowError(f'an outcome\'s column holds "{text}". Write 1 or 0.')
    return bool(_SET.fullmatch(text))
