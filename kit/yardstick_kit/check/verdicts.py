"""What a run takes on record instead of recomputing it, and from whom."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.verdicts import JudgeKind, VerdictFile, verdict_paths
from yardstick_kit.core.run import Evidence
from yardstick_kit.core.wording import counted

_KINDS: dict[JudgeKind, str] = {
    "person": "a person",
    "model": "model-labelled",
    "program": "a program",
    "unstated": "it is not stated whether a person, a model or a program",
}


class Share(NamedTuple):
    """How many of a run's questions one judge decided."""

    judge: str
    kind: JudgeKind
    decisions: int


class Overruling(NamedTuple):
    """A verdict that reversed an earlier one."""

    question: str
    verdict: bool
    judge: str
    earlier_judge: str
    reason: str | None


@dataclass(frozen=True)
class OnRecord:
    """The verdicts on a run's questions. Equal answers to the same key are one question."""

    deciding: dict[str, VerdictFile]
    """The file that decides each question, by the question's id."""
    open: int
    overruled: list[Overruling]
    left_out: list[str]
    """Files of verdicts that the kit held, and that the run does not take."""

    @property
    def taken(self) -> int:
        return len(self.deciding)

    @property
    def judges(self) -> list[Share]:
        counts = Counter((file.judge, file.kind) for file in self.deciding.values())
        return [Share(judge, kind, count) for (judge, kind), count in counts.most_common()]

    def sentences(self) -> list[str]:
        """What a reader should be told. Empty if the run asked nothing."""
        lines = []
        if self.taken:
            shares = (f"{it.decisions:,} from {it.judge} ({_KINDS[it.kind]})" for it in self.judges)
            taken = counted(self.taken, "decision")
            lines.append(f"{taken} taken on record, not recomputed: {'; '.join(shares)}.")
        changes = Counter((it.judge, it.earlier_judge, it.reason) for it in self.overruled)
        for (judge, earlier, reason), count in changes.items():
            why = f"Reason: {reason}" if reason else "No reason is given."
            lines.append(f"{judge} overruled {counted(count, 'verdict')} of {earlier}. {why}")
        if self.open:
            lines.append(f"{counted(self.open, 'question')} without a verdict counted as failed.")
        if self.left_out:
            lines.append(f"The run leaves out the verdicts in {', '.join(self.left_out)}.")
        return lines

    def as_json(self) -> dict[str, Any]:
        return {
            "taken": self.taken,
            "open": self.open,
            "judges": [share._asdict() for share in self.judges],
            "overruled": [overruling._asdict() for overruling in self.overruled],
            "left_out": self.left_out,
        }


def on_record(evidence: Evidence, questions: Collection[str]) -> OnRecord:
    """Who decided these questions, given by id. Overrulings are found, not taken as stated."""
    deciding: dict[str, VerdictFile] = {}
    overruled = []
    for path in evidence.manifest.verdicts:
        file = decode(evidence.read(path), VerdictFile, path)
        for question in filter(questions.__contains__, file.verdicts):
            verdict, earlier = file.verdicts[question], deciding.get(question)
            if earlier and earlier.verdicts[question] != verdict:
                overruled.append(
                    Overruling(question, verdict, file.judge, earlier.judge, file.reason)
                )
            deciding[question] = file
    manifest = evidence.manifest
    held = verdict_paths(manifest.history | manifest.files) if questions else []
    left_out = [path for path in held if path not in manifest.verdicts]
    return OnRecord(deciding, len(questions) - len(deciding), overruled, left_out)
