"""A sample of one system's answers: as they are scored, and all that their files hold."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from yardstick_kit.analysis.disclosures.setups import export_options
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.task import task_digest
from yardstick_kit.core.evidence import Evidence, Reply
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.conversion import Origin
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.paths import sha256
from yardstick_kit.sources.chat_responses import ANSWER_POINTER
from yardstick_scorer.shared.json_values import JsonValue
from yardstick_scorer.shared.pointers import follow_pointer
from yardstick_scorer.shared.reading import read_output

if TYPE_CHECKING:
    from yardstick_kit.analysis.disclosures.originals import Original

# For an import the publisher does not choose how outputs are read, and for an endpoint rarely.
_READ_AS_TOLD = ("command", "folder", "file")
_SAMPLE = 100
_JSON_START = re.compile(rb"[\s\x00\xef\xbb\xbf\xfe\xff]*(?:```\w*\s*)?[{\[]")

Leaves = dict[str, list[str]]
"""The values that are not empty at each path, such as `lines.amount`. A text is at the path ""."""


class Answer(NamedTuple):
    document: Document
    record: Record
    """With the pointer and unwrapping that apply."""
    reply: Reply
    """As the rules get it."""
    original: "Original | None"
    options: dict[str, Any]
    """For converting the original."""
    score: float
    key: Leaves
    read: Leaves
    held: Leaves
    whole: JsonValue
    """All that the output's file holds, or its entry in an export."""


class Sampler:
    """Reads each key and each original once for all systems."""

    def __init__(self, run: Evidence, evaluation: Evaluation) -> None:
        self._run = run
        self._scores = evaluation.scores
        self._keys: dict[str, Leaves] = {}
        self._originals: dict[tuple[str, str], Original] = {}

    def answers(self, system: System) -> list[Answer]:
        answered = (it for it in self._shuffled if it.id in system.records)
        sample = sorted(islice(answered, _SAMPLE), key=lambda document: document.id)
        if not sample or not _is_read_as_told(self._run.record(system, sample[0])):
            return []
        return list(filter(None, (self._answer(system, document) for document in sample)))

    @cached_property
    def _shuffled(self) -> list[Document]:
        """In an order that depends on every id and key, so that a publisher cannot arrange it."""
        manifest = self._run.manifest
        seed = task_digest(manifest.documents, manifest.files)
        return sorted(manifest.documents, key=lambda it: sha256(f"{seed}{it.id}".encode()))

    def original(self, origin: Origin) -> "Original":
        from yardstick_kit.analysis.disclosures.originals import Original

        key = origin.file, origin.conversion
        if key not in self._originals:
            self._originals[key] = Original(self._run, origin)
        return self._originals[key]

    def _answer(self, system: System, document: Document) -> Answer | None:
        reply = self._run.reply(system, document)
        scored = self._scores.get(document.id, {}).get(system.id)
        # An export's entry is a failure where the pointer leads nowhere, which may be the fault.
        if not reply or not scored or (reply.failure and not reply.record.origin):
            return None
        stored, pointer, output = reply.stored or reply, reply.record.pointer, reply.output or b""
        origin = stored.record.origin
        is_text = document.track == "text"
        if is_text and not (origin or pointer or stored is not reply or _JSON_START.match(output)):
            return None
        original = self.original(origin) if origin else None
        whole = read_output(stored.output or b"").value
        if not is_text:
            is_whole = stored is reply and not pointer
            read = whole if is_whole else read_output(output, pointer).value
        else:
            read = _at(whole, pointer) if pointer else output.decode("utf-8", "replace")
        held = original.entries.get(origin.entry) if original and origin else whole
        key, score = self._key(document), scored.score or 0
        options = export_options(self._run, system, stored.record)
        values = key, leaves(read), leaves(held), held
        return Answer(document, stored.record, reply, original, options, score, *values)

    def _key(self, document: Document) -> Leaves:
        if document.id not in self._keys:
            data = self._run.read(document.key.path)
            is_text = document.track == "text"
            key = data.decode("utf-8", "replace") if is_text else read_output(data).value
            self._keys[document.id] = leaves(key)
        return self._keys[document.id]


def _is_read_as_told(record: Record | None) -> bool:
    if record and record.adapter == "chat":
        return bool(record.unwrap) or record.pointer != ANSWER_POINTER
    return record is not None and record.adapter in _READ_AS_TOLD


def leaves(value: JsonValue) -> Leaves:
    found: Leaves = {}
    for path, text in _walk(value, ""):
        found.setdefault(path, []).extend([text] if text else [])
    return found


def bare(name: str) -> str:
    """A name without case, spacing and punctuation, as headers are matched to fields."""
    return "".join(filter(str.isalnum, name.casefold()))


def _walk(value: JsonValue, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _walk(inner, f"{path}.{name}" if path else name)
    elif isinstance(value, list):
        for item in value:
            yield from _walk(item, path)
    else:
        yield path, "" if value is None else str(value)


def _at(value: JsonValue, pointer: str) -> JsonValue:
    try:
        return follow_pointer(value, pointer)
    except LookupError:
        return None
