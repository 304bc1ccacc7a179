"""Where in an output its answer seems to lie, judged by the members of the key."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from yardstick_scorer.shared.json_values import JsonValue
from yardstick_scorer.shared.pointers import step
from yardstick_scorer.shared.reading import read_output

_SEARCH_DEPTH = 4


def answer_pointers(envelope: JsonValue, key: JsonValue) -> dict[str, int]:
    """The `likeness` of each part that has any, by its pointer. A string may hold JSON."""
    found = {}
    for pointer, part in parts_of(envelope):
        if isinstance(part, str) and pointer and ("{" in part or "[" in part):
            part = read_output(part.encode("utf-8", "replace")).value
        if shared := likeness(part, key):
            found[pointer] = shared
    return found


def likeness(value: JsonValue, key: JsonValue) -> int:
    """How many of the key's members the value has. If the key is a list, 1 for a list."""
    if isinstance(key, dict):
        return len(key.keys() & value.keys()) if isinstance(value, dict) else 0
    return int(isinstance(value, list) == isinstance(key, list))


def parts_of(value: JsonValue) -> Iterator[tuple[str, JsonValue]]:
    """A value and what it holds, by pointer, shallowest first. Of a list, only the first item."""
    level = [("", value)]
    for _ in range(_SEARCH_DEPTH + 1):
        yield from level
        level = [(at + step(name), inner) for at, part in level for name, inner in _members(part)]


def _members(value: JsonValue) -> list[tuple[str, JsonValue]]:
    if isinstance(value, list):
        return [("0", value[0])] if value else []
    return list(value.items()) if isinstance(value, dict) else []


def wrapping_member(value: JsonValue, key: JsonValue) -> str | None:
    """The member that holds the values, if most of the key's plain values are objects here."""
    if not isinstance(value, dict) or not isinstance(key, dict):
        return None
    plain = [name for name in value if isinstance(key.get(name), str | int | Decimal)]
    objects = {name: it for name in plain if isinstance(it := value[name], dict) and it}
    if 2 * len(objects) <= len(plain):
        return None
    votes = Counter(
        member
        for name, members in objects.items()
        for member, inner in members.items()
        if member == "value" or inner == key[name]
    )
    return votes.most_common(1)[0][0] if votes else None
