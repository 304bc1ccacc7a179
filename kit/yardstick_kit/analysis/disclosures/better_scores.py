"""Readings of a system's outputs that the run's own rules score higher than the chosen one."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from yardstick_kit.analysis.disclosures.answers import Answer
from yardstick_kit.check.scoring import metric_of, prepare, score_reply
from yardstick_kit.core.evidence import Evidence, Reply
from yardstick_kit.core.reading import as_json, as_read
from yardstick_kit.core.wording import counted, shown_figure
from yardstick_kit.sources.chat_responses import ANSWER_POINTER
from yardstick_kit.sources.envelopes import answer_pointers, wrapping_member
from yardstick_scorer.metrics import Counts
from yardstick_scorer.shared.reading import read_output

_LEAST_GAIN = 0.02
_MOST_SUGGESTIONS = 3


class _Way(NamedTuple):
    pointer: str
    unwrap: str | None = None

    @property
    def label(self) -> str:
        place = f"at {self.pointer}" if self.pointer else "read whole"
        return f"{place}, unwrapping {self.unwrap}" if self.unwrap else place


def better_scores(run: Evidence, answers: list[Answer]) -> Iterator[str]:
    """Another reading counts only for the documents that it applies to."""
    metric = metric_of(run.manifest)
    chosen: dict[int, Counts] = {}
    others: dict[str, dict[int, Counts]] = {}
    suggested = _suggested_readings(run, answers)
    for number, answer in enumerate(answers):
        readings = dict(_other_readings(run, answer))
        readings |= {way.label: _read_by(way, answer) for way in suggested}
        if readings:
            key = prepare(run, answer.document)
            chosen[number] = score_reply(key, answer.reply).counts
            for way, reply in readings.items():
                others.setdefault(way, {})[number] = score_reply(key, reply).counts
    for way, counts in others.items():
        was, now = metric.over([chosen[number] for number in counts]), metric.over(counts.values())
        if was is None or now is None:
            continue
        gain = (now - was if metric.higher_is_better else was - now) * len(counts) / len(answers)
        if gain > _LEAST_GAIN:
            yield (
                f"scores {shown_figure(metric, float(was))} on {counted(len(counts), 'document')} "
                f"as it is read, but {shown_figure(metric, float(now))} {way}"
            )


def _other_readings(run: Evidence, answer: Answer) -> Iterator[tuple[str, Reply]]:
    record = answer.record
    usual_pointer = ANSWER_POINTER if record.adapter == "chat" else None
    if record.unwrap:
        yield "without unwrapping", run.reply_of(replace(record, unwrap=None))
    if (record.pointer or None) != usual_pointer:
        way = f"at {usual_pointer}" if usual_pointer else "read whole"
        yield way, run.reply_of(replace(record, pointer=usual_pointer, unwrap=None))
    if answer.document.track == "text" and answer.held and record.adapter != "chat":
        texts = {place: "\n".join(values) for place, values in answer.held.items()}
        longest = max(texts.values(), key=len).encode("utf-8", "replace")
        plain = replace(record, status="ok", pointer=None)
        yield "with the longest text in each of its files", Reply(plain, longest)


def _suggested_readings(run: Evidence, answers: list[Answer]) -> list[_Way]:
    """The commonest pointers and wrappers that give a value as like the key as the one read."""
    votes: Counter[_Way] = Counter()
    for answer in answers:
        conversion = answer.original.conversion if answer.original else None
        is_a_table = conversion and conversion.tables
        if answer.document.track == "text" or answer.score == 1 or is_a_table:
            continue
        stated = conversion or answer.record
        own = _Way(stated.pointer or "", stated.unwrap)
        key = read_output(run.read(answer.document.key.path)).value
        found = answer_pointers(answer.whole, key)
        for pointer in (it for it in found if found[it] >= found.get(own.pointer, 0)):
            part = read_output(_file_of(answer), pointer).value if pointer else answer.whole
            if (way := _Way(pointer, wrapping_member(part, key))) != own:
                votes[way] += 1
    return [way for way, _ in votes.most_common(_MOST_SUGGESTIONS)]


def _read_by(way: _Way, answer: Answer) -> Reply:
    record = replace(answer.record, status="ok", in_parts=False, **way._asdict())
    return Reply(*as_read(record, _file_of(answer)))


def _file_of(answer: Answer) -> bytes:
    return as_json(answer.whole).encode("utf-8", "backslashreplace")
