"""From a table's rows to the questions that they answer, and so to verdict files."""

from collections import defaultdict
from collections.abc import Iterator

from yardstick_kit.authoring.verdicts.places import Place, survey
from yardstick_kit.authoring.verdicts.tables import Ruling, VerdictTable, read_rulings
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.clock import now
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.base import FORMAT
from yardstick_kit.core.formats.verdicts import JudgeKind, VerdictFile
from yardstick_kit.core.names import folded
from yardstick_kit.core.reporting import tell, warn
from yardstick_kit.core.run import Evidence
from yardstick_kit.core.wording import counted

_UNKNOWN = (
    "no question or decision of the run fits. If an output or a key has changed since, "
    "its question is a new one. Give the --rules and --policy that the table was made under"
)
_AMBIGUOUS = "several different answers fit. Add a column document or repeat"
_RECOMPUTED_OTHERWISE = "the rules decide this themselves, and otherwise than the table"


def verdict_files(evidence: Evidence, table: VerdictTable) -> list[VerdictFile]:
    """What a table adds to the verdicts on record, with one file for each judge."""
    answers: dict[str, Ruling] = {}
    for question, ruling in _Matcher(evidence, table).answers():
        first = answers.setdefault(question, ruling)
        if first.passed != ruling.passed:
            raise InputError(
                f"{table.path}: lines {first.line} and {ruling.line} give opposite verdicts on "
                "the same expected and actual values. Equal answers get one verdict: correct one."
            )
    known = evidence.verdicts
    new = {question: it for question, it in answers.items() if known.get(question) != it.passed}
    overruling = [ruling for question, ruling in new.items() if question in known]
    if overruling and not table.reason:
        raise InputError(
            f"{table.path}: {_lines(overruling)}: the opposite verdict is on record. To overrule "
            "it, run `yardstick-kit verdicts --verdicts FILE --reason TEXT`. Readers see both."
        )
    by_judge: dict[tuple[str, JudgeKind], dict[str, Ruling]] = defaultdict(dict)
    for question, ruling in sorted(new.items()):
        by_judge[ruling.judge, ruling.kind][question] = ruling
    return [
        VerdictFile(
            format=FORMAT,
            judge=judge,
            kind=kind,
            recorded_at=now(),
            table=table.path.name,
            reason=table.reason if not known.keys().isdisjoint(own) else None,
            verdicts={question: ruling.passed for question, ruling in own.items()},
            notes={question: ruling.note for question, ruling in own.items() if ruling.note},
        )
        for (judge, kind), own in by_judge.items()
    ]


class _Matcher:
    """Finds a row's question by its id, else by system and subject, else by its two values."""

    def __init__(self, evidence: Evidence, table: VerdictTable) -> None:
        self._table = table
        self._rulings = read_rulings(table)
        by_id = all(ruling.question for ruling in self._rulings)
        self._questions, places = survey(evidence, only_asked=by_id)
        self._titles = {document.id: document.title for document in evidence.manifest.documents}
        self._by_subject: dict[tuple[str, str], list[Place]] = defaultdict(list)
        for place in places:
            for system in {folded(place.system), folded(evidence.names[place.system])}:
                self._by_subject[system, place.subject.removeprefix("/")].append(place)
        self._by_values: dict[tuple[str, str], set[str | None]] = defaultdict(set)
        for question_id, (_, expected, actual) in self._questions.items():
            self._by_values[expected.strip(), actual.strip()].add(question_id)

    def answers(self) -> Iterator[tuple[str, Ruling]]:
        """Each row that answers a question. The others are reported, grouped by cause."""
        unused: dict[str, list[Ruling]] = defaultdict(list)
        agreeing = 0
        for ruling in self._rulings:
            fitting = self._fitting(ruling)
            if len(fitting) != 1:
                unused[_AMBIGUOUS if fitting else _UNKNOWN].append(ruling)
            elif question := fitting.pop():
                yield question, ruling
            elif _passes(self._places(ruling)) == ruling.passed:
                agreeing += 1
            else:
                unused[_RECOMPUTED_OTHERWISE].append(ruling)
        if agreeing:
            rows = counted(agreeing, "row")
            tell(f"{self._table.path}: {rows} not needed: the rules compute the same verdict.")
        for cause, rulings in unused.items():
            rows = counted(len(rulings), "row")
            warn(f"{self._table.path}: {rows} not used ({_lines(rulings)}): {cause}.")

    def _fitting(self, ruling: Ruling) -> set[str | None]:
        """The ids of the questions that fit, and None for decisions that need no verdict."""
        if ruling.question:
            question = ruling.question.lower()
            return {question} if question in self._questions else set()
        if ruling.system and ruling.subject:
            places = self._places(ruling)
            asked: set[str | None] = {place.question.id for place in places if place.question}
            if len(asked) == 1 and _tips_the_majority(places):
                return asked
            return {place.question.id if place.question else None for place in places}
        return set(self._by_values.get((ruling.expected, ruling.actual), ()))

    def _places(self, ruling: Ruling) -> list[Place]:
        key = folded(ruling.system), ruling.subject.removeprefix("/")
        return [
            place
            for place in self._by_subject.get(key, ())
            if ruling.document in ("", place.document, self._titles[place.document])
            and ruling.repeat in ("", str(place.repeat))
            and (not place.question or ruling.actual in ("", place.question.actual.strip()))
        ]


def _passes(repeats: list[Place]) -> bool:
    return 2 * sum(place.score == 1 for place in repeats) > len(repeats)


def _tips_the_majority(repeats: list[Place]) -> bool:
    """Whether the verdict on these repeats as a whole must be the verdict on their one question."""
    if len({place.document for place in repeats}) > 1:
        return False
    asked = sum(place.question is not None for place in repeats)
    passed = sum(place.question is None and place.score == 1 for place in repeats)
    return 2 * passed <= len(repeats) < 2 * (passed + asked)


def _lines(rulings: list[Ruling]) -> str:
    numbers = listed([str(ruling.line) for ruling in rulings])
    return f"line {numbers}" if len(rulings) == 1 else f"lines {numbers}"
