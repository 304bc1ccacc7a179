"""Answer keys in what a system was sent."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.record import Record
from yardstick_scorer.shared.decoding import UndecodableError, decode_text

# Pages print their values, often behind a label. So a key is recognised by most of its pairs of
# member and value, beyond those that the document has itself.
_SHARE_OF_PAIRS = 0.5
_SHARE_OF_WORDS = 0.6
_LONG_TEXT = 200
_MOST_PAIRS = 200
_PLAIN_TYPES = ("txt", "md", "json", "jsonl", "yaml", "yml")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_WORD = re.compile(r"\w+")
_QUOTED_NAME_END = re.compile(r"""["']\s*:\s*["']?""")


class KeySearch:
    """Looks for one document's key. Each file is read only once it is needed."""

    def __init__(self, run: Evidence, document: Document) -> None:
        self._run = run
        self._document = document

    def place_in(self, record: Record) -> str | None:
        """Where the key, or the way to it, is in what this record's system was given."""
        if "expected/keys" in str(record.configuration):
            return "its configuration names the folder of the keys"
        was_run = record.adapter in ("chat", "command")
        if was_run and self._is_beside(_text_in(record.configuration)):
            return "its key is in its configuration"
        for path in record.sent:
            sent = _text_of(self._run.read(path), path)
            # The kit's own text layer may well equal a gold text, or print labels and values.
            if self._is_quoted_in(sent) or ("reader" in record.configuration and self._is_in(sent)):
                return f"its key is in {path}"
        if record.given and record.given.instructions and self._is_in_the_instructions:
            return f"its key is in {self._document.instructions}"
        if record.given and record.given.schema and self._is_in_the_schema:
            return f"its key is in {self._document.schema}"
        return None

    @cached_property
    def _is_in_the_schema(self) -> bool:
        path = self._document.schema
        return path is not None and self._is_quoted_in(_text_of(self._run.read(path), path))

    @cached_property
    def _is_in_the_instructions(self) -> bool:
        path = self._document.instructions
        return path is not None and self._is_beside(_text_of(self._run.read(path), path))

    def _is_beside(self, text: str) -> bool:
        """In a text that comes with the document, and is no reading of it."""
        return self._is_quoted_in(text) or self._is_in(f"{text}\n{self._own_text or ''}")

    def _is_quoted_in(self, sent: str) -> bool:
        """With quotation marks, as JSON and Python print it."""
        squeezed = _squeezed(sent) if self._pairs else ""
        quoted = [pair for pair in self._quoted_pairs if pair in squeezed]
        if not self._are_most(quoted):
            return False
        own = _squeezed(self._own_text or "")
        return self._are_most([pair for pair in quoted if pair not in own])

    def _is_in(self, sent: str) -> bool:
        if self._document.track == "text":
            return self._has_gold_text(sent)
        # In any layout, where the document is plain text and so can be told from the rest.
        if self._own_text is None:
            return False
        words, own = _words(sent), _words(self._own_text)
        pairs = (_words(f"{name} {value}") for name, value in self._pairs)
        return self._are_most([pair for pair in pairs if words.count(pair) > own.count(pair)])

    def _are_most(self, pairs: list[str]) -> bool:
        return len(pairs) > _SHARE_OF_PAIRS * len(self._pairs)

    def _has_gold_text(self, sent: str) -> bool:
        """A good reader gives the gold text once. It counts only beside another copy.

        Or else a long text is there to the byte, which no reader achieves by chance.
        """
        gold, words = _words(self._key), _words(sent)
        if not gold.strip() or gold not in words:
            return False
        if self._own_text is not None:
            return words.count(gold) > _words(self._own_text).count(gold)
        if self._document.file_type in _PLAIN_TYPES:
            return False  # In a legacy encoding, it may be the gold text itself.
        verbatim = self._key.strip()
        if len(verbatim) >= _LONG_TEXT and "\n" in verbatim and verbatim in sent:
            return True
        wanted = Counter(gold.split())
        rest = Counter(words.replace(gold, " ", 1).split())
        return (wanted & rest).total() > _SHARE_OF_WORDS * wanted.total()

    @cached_property
    def _key(self) -> str:
        return self._run.read(self._document.key.path).decode("utf-8-sig", "replace")

    @cached_property
    def _pairs(self) -> list[tuple[str, str]]:
        """Of a large key an even sample, since each pair costs a pass over the prompt."""
        if self._document.track == "text":
            return []
        try:
            pairs = list(dict.fromkeys(_leaves(json.loads(self._key, parse_float=str), "")))
        except (ValueError, RecursionError):
            return []
        return pairs[:: 1 + len(pairs) // _MOST_PAIRS]

    @cached_property
    def _quoted_pairs(self) -> list[str]:
        return [_squeezed(f'{name}":{value}') for name, value in self._pairs]

    @cached_property
    def _own_text(self) -> str | None:
        """The document, if it is plain text in Unicode."""
        if self._document.path is None or self._document.file_type not in _PLAIN_TYPES:
            return None
        try:
            return _unescaped(decode_text(self._run.read(self._document.path)))
        except UndecodableError:
            return None


def _text_of(data: bytes, path: str) -> str:
    """A file's text. Of a chat request, the text of its messages."""
    text = data.decode("utf-8", "replace")
    if path.endswith(".json"):
        try:
            leaves = _leaves(json.loads(text)["messages"], "")
            text = "\n".join(value for name, value in leaves if name in ("content", "text"))
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
    return _unescaped(text)


def _text_in(configuration: dict[str, Any]) -> str:
    """A command's arguments and a request's parameters, with their line breaks."""
    return _unescaped(json.dumps(configuration, ensure_ascii=False)).replace("\\n", "\n")


def _unescaped(text: str) -> str:
    return _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _leaves(value: object, name: str) -> Iterator[tuple[str, str]]:
    """Each string and number, with the name of the member that holds it."""
    if isinstance(value, dict):
        for member, inner in value.items():
            yield from _leaves(inner, member)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, name)
    elif isinstance(value, str | int) and not isinstance(value, bool) and value != "":
        yield name, str(value)


def _squeezed(text: str) -> str:
    """Without spaces and backslashes, and with `":` wherever a quoted name meets its value."""
    return "".join(_QUOTED_NAME_END.sub('":', text.replace("\\", "")).split())


def _words(text: str) -> str:
    """Each word between spaces of its own, so that repeats side by side can be counted."""
    return f" {'  '.join(_WORD.findall(text.casefold()))} "
