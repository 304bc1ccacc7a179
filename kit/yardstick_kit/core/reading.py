"""How a recorded output is handed to the rules: corrected readings, parts, and wrapped values."""

import json
from decimal import Decimal

from msgspec.structs import replace

from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.reading import Reading
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.takes import Take
from yardstick_scorer.shared.json_values import JsonValue
from yardstick_scorer.shared.reading import read_output

_encode = json.JSONEncoder(ensure_ascii=False).encode


def readings_folder(take: Take) -> str:
    return f"{take.folder}/readings/"


def readings_of(kit: Kit, take: Take) -> list[str]:
    """The paths of a take's corrected readings, oldest first."""
    folder = readings_folder(take)
    return sorted(path for path in kit.hashes if path.startswith(folder))


def last_reading(kit: Kit, take: Take) -> Reading | None:
    paths = readings_of(kit, take)
    return decode(kit.read(paths[-1]), Reading, paths[-1]) if paths else None


def as_read(record: Record, output: bytes | None) -> tuple[Record, bytes | None]:
    """An output as the rules get it, with a record whose `pointer` leads to the answer in it.

    An output that cannot be joined or unwrapped stays as it is, for the rules to judge.
    """
    if output is not None and record.in_parts:
        text = joined_text(read_output(output, record.pointer).value)
        if text is not None:
            record, output = replace(record, pointer=None), text.encode("utf-8", "replace")
    if output is not None and record.unwrap:
        answer = read_output(output, record.pointer)
        if answer.readable:
            value = unwrapped(answer.value, record.unwrap)
            text = value if isinstance(value, str) else as_json(value)
            record, output = replace(record, pointer=None), text.encode("utf-8", "backslashreplace")
    return record, output


def joined_text(parts: object) -> str | None:
    """The text parts of a chat message as one text, or None if there is none. Thinking is left."""
    if not isinstance(parts, list):
        return None
    texts = [
        part["text"]
        for part in parts
        if isinstance(part, dict)
        and part.get("type", "text") == "text"
        and isinstance(part.get("text"), str)
    ]
    return "".join(texts) if texts else None


def unwrapped(value: JsonValue, member: str) -> JsonValue:
    """The value with each wrapper, an object that has `member`, replaced by what it wraps."""
    if isinstance(value, list):
        return [unwrapped(item, member) for item in value]
    if not isinstance(value, dict):
        return value
    wrapped = [name for name, inner in value.items() if isinstance(inner, dict) and member in inner]
    # Where wrapped fields stand side by side, one of them may itself be called `member`.
    if member in value and not (member in wrapped and len(wrapped) > 1):
        return unwrapped(value[member], member)
    return {name: unwrapped(inner, member) for name, inner in value.items()}


def as_json(value: JsonValue) -> str:
    """One line of JSON in which numbers keep all their digits."""
    if isinstance(value, dict):
        members = [f"{_encode(name)}: {as_json(inner)}" for name, inner in value.items()]
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_json, value)) + "]"
    return str(value) if isinstance(value, Decimal) else _encode(value)
