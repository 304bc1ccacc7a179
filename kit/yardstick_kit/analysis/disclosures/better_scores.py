"""Readings of a system's outputs that the run's own rules score higher than the chosen one."""

from collections.abc import Iterator

from msgspec.structs import replace

from yardstick_kit.analysis.disclosures.answers import Answer
from yardstick_kit.check.scoring import metric_of, prepare, score_reply
from yardstick_kit.core.evidence import Evidence, Reply
from yardstick_kit.core.wording import counted, shown_figure
from yardstick_kit.sources.chat_responses import ANSWER_POINTER
from yardstick_scorer.metrics import Counts

_LEAST_GAIN = 0.02


def better_scores(run: Evidence, answers: list[Answer]) -> Iterator[str]:
    """Another reading counts only for the documents that it applies to."""
    metric = metric_of(run.manifest)
    chosen: dict[int, Counts] = {}
    others: dict[str, dict[int, Counts]] = {}
    for number, answer in enumerate(answers):
        if readings := dict(_other_readings(run, answer)):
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
