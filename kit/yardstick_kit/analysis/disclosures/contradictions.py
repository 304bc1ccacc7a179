"""What a run or a record states, and the kit's other files contradict."""

import json
import math
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from yardstick_kit.analysis.disclosures.disclosure import Case, Contradiction
from yardstick_kit.analysis.disclosures.gaps import gaps_in
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.record import Record, Repeat
from yardstick_kit.core.usage import cost_of
from yardstick_kit.sources.chat_responses import Response

# A record's time is in UTC, and a run's date is the publisher's own, up to 12 hours behind.
_LATEST_TIME_ZONE = timedelta(hours=12)
_SCORED = ("ok", "truncated")
_UNEXPECTED_SHAPE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_LOOK_ALIKES = str.maketrans(
    "АВСЕНІЈКМОРЅТХУасеіјорѕху" + "ΑΒΕΗΙΚΜΝΟΡΤΧΥΖον",
    "ABCEHIJKMOPSTXYaceijopsxy" + "ABEHIKMNOPTXYZov",
)


def in_the_manifest(history: History, evaluation: Evaluation) -> Iterator[Contradiction]:
    manifest = history.manifest
    # A preference run lists no systems: its judgments name them.
    rated = {line.system: line.system for line in evaluation.results.ranking}
    yield from _confusable_names(history.run.names or rated)
    for run in history.earlier_runs:
        if run.date > manifest.date:
            yield "the run is dated before an earlier one", Case(f"came after {run.id}")
    for document in manifest.documents:
        yield from _against_the_catalog(document, history.catalog.documents.get(document.id))
    yield from gaps_in(history, evaluation)


def _confusable_names(names: Mapping[str, str]) -> Iterator[Contradiction]:
    by_name: dict[str, list[str]] = {}
    for system, name in names.items():
        by_name.setdefault(_as_it_looks(name), []).append(system)
    for ids in by_name.values():
        if len(ids) > 1:
            clause = f"{listed(ids)} share the display name {names[ids[0]]}"
            yield from ((clause, Case("has another system's display name", key)) for key in ids)
    for system, name in names.items():
        for key in by_name.get(_as_it_looks(system), ()):
            if key != system and by_name[_as_it_looks(name)] == [system]:
                clause = "a system is shown under the id of another"
                yield clause, Case(f"is shown as {system}, another system's id", key)


def _as_it_looks(name: str) -> str:
    """Without case, spaces, invisible characters, or letters that pass for Latin ones."""
    letters = unicodedata.normalize("NFKC", name).translate(_LOOK_ALIKES).casefold()
    if not letters.isascii():
        import regex

        letters = regex.sub(
            r"[\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]", "", letters
        )
    return "".join(it for it in letters if it.isprintable() and not it.isspace())


def _against_the_catalog(used: Document, entry: Document | None) -> Iterator[Contradiction]:
    if entry is None:
        yield "the catalog lacks documents of the run", Case("is in no catalog", None, used.id)
    elif entry.key.method != used.key.method:
        note = f"has a key that the run calls {used.key.method}, and the catalog {entry.key.method}"
        yield "the catalog states another key method than the run", Case(note, None, used.id)
    elif entry != used:
        members = [it for it in used.__struct_fields__ if getattr(used, it) != getattr(entry, it)]
        case = Case(f"has another {listed(members)} in the catalog", None, used.id)
        yield "the catalog describes documents otherwise than the run", case


def in_a_record(
    history: History, record: Record, versions: list[Document]
) -> Iterator[Contradiction]:
    """`versions` are the entries that the document has had since it was first answered."""
    for clause, note in [*_against_the_task(history, record, versions), *_faults(history, record)]:
        yield clause, Case(note, record.system, record.document)


def _against_the_task(
    history: History, record: Record, versions: list[Document]
) -> Iterator[tuple[str, str]]:
    if not record.given:
        return
    known = {
        "document": {entry.sha256 for entry in versions},
        "schema": {history.hashes.get(entry.schema or "") for entry in versions},
        "instructions": {history.hashes.get(entry.instructions or "") for entry in versions},
    }
    for part, hashes in known.items():
        if getattr(record.given, part) not in (None, *hashes):
            clause = "a system was given another task than the kit's"
            yield clause, f"was not given the {part} that the kit had at the time"


def _faults(history: History, record: Record) -> Iterator[tuple[str, str]]:
    if record.recorded_at and _is_after(record.recorded_at, history.manifest.date):
        yield "the run is dated before its records", f"was recorded at {record.recorded_at}"
    is_converted = record.adapter in ("chat", "command") and "input" in record.configuration
    if record.status == "ok" and is_converted and not record.sent:
        yield "a record lacks what its system was sent", "does not keep what was sent"
    answers: list[Record | Repeat] = [record, *record.repeats]
    outputs = [answer.output for answer in answers if answer.output]
    if len(set(outputs)) < len(outputs):
        yield "a record counts one output as several repeats", "names an output more than once"
    if record.adapter == "chat":
        yield from _against_the_request(history, record)
        for answer in answers:
            yield from _against_the_reply(history, record, answer)
    elif record.adapter == "command":
        for note in filter(None, (_impossible_failure(record, it) for it in answers)):
            yield "a status contradicts the kept output", note
    elif record.adapter in ("folder", "file"):
        if record.output and record.status != "ok":
            yield "a status contradicts the kept output", f"has an output, but is {record.status}"
        if record.repeats:
            yield "a system that was not run has repeats", "has repeats, but came from a file"


def _impossible_failure(record: Record, answer: Record | Repeat) -> str | None:
    """A command may print an answer and still fail, but only by its exit code or its time limit."""
    if answer.output is None or answer.status in _SCORED:
        return None
    if answer.status == "refused" or not answer.error:
        return f"has an output, but is {answer.status} without an exit code or a time-out"
    limit, seconds = record.configuration.get("timeout"), answer.seconds or 0
    if answer.status == "timeout" and isinstance(limit, int | float) and seconds + 1 < limit:
        return f"has an output after {seconds:g} s, but is said to have passed {limit:g} s"
    return None


def _is_after(time: str, date: str) -> bool:
    if time[: len(date)] <= date:
        return False
    try:
        return (datetime.fromisoformat(time) - _LATEST_TIME_ZONE).date().isoformat() > date
    except (ValueError, OverflowError):
        return True


def _against_the_request(history: History, record: Record) -> Iterator[tuple[str, str]]:
    for path in record.sent:
        try:
            request = json.loads(history.run.read(path))
            stated = {"model": record.configuration["model"], **record.configuration["parameters"]}
            differing = [name for name in stated if request.get(name) != stated[name]]
        except _UNEXPECTED_SHAPE:
            continue
        if differing:
            clause = "a configuration contradicts the kept request"
            yield clause, f"states another {listed(differing)} than {path}"


def _against_the_reply(
    history: History, record: Record, answer: Record | Repeat
) -> Iterator[tuple[str, str]]:
    """A chat completion says for itself how it ended, and how many tokens it took."""
    prices = record.configuration.get("prices")
    if answer.output is None or (prices is None and answer.status == "ok"):
        return
    body = history.run.read(answer.output)
    if answer.status not in _SCORED and Response(200, body, 0, None).ending()[0] in _SCORED:
        yield "a status contradicts the kept output", f"has an answer, but is {answer.status}"
    if prices and (cost := cost_of(body, prices)) is not None:
        # The first release left out the tokens that only the total counts.
        possible = (cost, cost_of(body.replace(b'"total_tokens"', b'"ignored"'), prices) or cost)
        if not any(math.isclose(answer.cost or 0, it, abs_tol=1e-10) for it in possible):
            note = f"states a cost of {answer.cost}, but its usage and prices give {cost:g}"
            yield "a cost contradicts the kept usage and prices", note
