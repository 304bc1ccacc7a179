"""Finding, while recording, the outputs that will score nothing because of how they are read."""

import json
import re
from collections import defaultdict
from functools import cached_property
from shlex import quote

from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.registry import DEFAULT_RULES, load_rule_set, rule_names
from yardstick_kit.core.reporting import warn
from yardstick_kit.core.run import Reply, load_runs
from yardstick_kit.core.wording import counted
from yardstick_kit.sources.envelopes import answer_pointers, likeness, parts_of, wrapping_member
from yardstick_kit.sources.exports.fields import squeezed
from yardstick_scorer.contract import Task, TaskError
from yardstick_scorer.shared.json_values import JsonValue
from yardstick_scorer.shared.reading import read_output
from yardstick_scorer.shared.texts import output_text

_PLACE = re.compile(r"line \d+, column \d+: ")


class Readability:
    """Collects the causes, so that there is one warning for each."""

    def __init__(self, kit: Kit, system: str) -> None:
        self._kit = kit
        self._system = system
        self._documents: dict[str, list[str]] = defaultdict(list)

    def check(self, document: Document, reply: Reply) -> None:
        if reply.record.status != "ok" or reply.output is None:
            return  # Reported as a failure already.
        output, pointer = reply.output, reply.record.pointer or ""
        if document.track == "extraction":
            cause = self._json_fault(document, output, pointer, reply.record.adapter)
        else:
            cause = self._text_fault(output, pointer)
        if cause:
            self._documents[_PLACE.sub("", cause)].append(document.id)

    def warn(self) -> None:
        for cause, ids in self._documents.items():
            warn(f"{self._system}, {counted(len(ids), 'output')} ({listed(sorted(ids))}): {cause}")

    def _json_fault(
        self, document: Document, output: bytes, pointer: str, adapter: str
    ) -> str | None:
        key = read_output(self._kit.read(document.key.path)).value
        answer = read_output(output, pointer)
        if not answer.readable:
            if self._next_run_reads(document, output, pointer):
                return None
            cure = self._pointer_cure(read_output(output).value, key) if pointer else ""
            if pointer and adapter != "chat" and self._next_run_reads(document, output, ""):
                cure = cure or self._cure("--pointer", "")
            return f"unreadable, and will score 0: {answer.reason}.{cure}"
        if pair := _other_spelling(answer.value, key):
            cure = (
                f" `yardstick-kit record {self._system} --map FILE` pairs all that are alike, "
                f"with a file such as {json.dumps(pair)}."
            )
            fault = "members are spelled otherwise than the key's fields, and earn nothing."
            return fault + cure * (adapter == "folder")
        if answer.value and key and not likeness(answer.value, key):
            cure = self._pointer_cure(read_output(output).value, key)
            return f"none of the key's fields is there, so it will score 0.{cure}"
        if member := wrapping_member(answer.value, key):
            return f"values are wrapped in objects.{self._cure('--unwrap', member)}"
        return None

    def _text_fault(self, output: bytes, pointer: str) -> str | None:
        is_json = output.lstrip().startswith(b"{")
        envelope = read_output(output).value if is_json else None
        texts = {path: len(it) for path, it in parts_of(envelope) if path and isinstance(it, str)}
        cure = self._cure("--pointer", max(texts, key=texts.__getitem__)) if texts else ""
        try:
            output_text(output, pointer)
        except LookupError:
            return f"unreadable, and will score 0: there is nothing at {pointer}.{cure}"
        except ValueError as error:
            cure = cure or (f" --pointer {pointer} needs JSON." if pointer else "")
            return f"unreadable, and will score 0: {error}.{cure}"
        return f"JSON, which will be scored as plain text.{cure}" if cure and not pointer else None

    def _pointer_cure(self, envelope: JsonValue, key: JsonValue) -> str:
        found = answer_pointers(envelope, key)
        return self._cure("--pointer", max(found, key=found.__getitem__)) if found else ""

    def _cure(self, option: str, value: str) -> str:
        command = f"yardstick-kit record {self._system} {option} {quote(value)}"
        return f" Once they are recorded, `{command}` corrects how they are read."

    def _next_run_reads(self, document: Document, output: bytes, pointer: str) -> bool:
        """Rule sets differ in how much prose around an answer they accept."""
        schema = self._kit.read(document.schema) if document.schema else None
        task = Task(key=self._kit.read(document.key.path), schema=schema, locale=document.locale)
        try:
            key = load_rule_set("extraction", self._next_rules).prepare(task)
        except TaskError:
            return False
        return key.score(output, pointer=pointer).readable

    @cached_property
    def _next_rules(self) -> str:
        manifests = [run.manifest for run in load_runs(self._kit)]
        used = [manifest.rules for manifest in manifests if manifest.track == "extraction"]
        installed = used and used[-1] in rule_names("extraction")
        return used[-1] if installed else DEFAULT_RULES["extraction"]


def _other_spelling(value: JsonValue, key: JsonValue) -> dict[str, str]:
    """The first member that is a field but for case or spacing, with that field."""
    if not isinstance(value, dict) or not isinstance(key, dict) or value.keys() <= key.keys():
        return {}
    lacking = {squeezed(field): field for field in key.keys() - value.keys()}
    alike = sorted(it for it in value.keys() - key.keys() if squeezed(it) in lacking)
    return {member: lacking[squeezed(member)] for member in alike[:1]}
