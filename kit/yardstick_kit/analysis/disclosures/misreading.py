"""Outputs that earn less than they hold, as when a pointer or a mapping is wrong."""

from collections.abc import Iterator
from itertools import chain, islice

from yardstick_kit.analysis.disclosures.answers import Answer, Leaves, Sampler, bare
from yardstick_kit.analysis.disclosures.better_readings import other_conversions, unread_places
from yardstick_kit.analysis.disclosures.better_scores import better_scores
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.names import NameIndex

_MOST_NOTES = 10


def misread_outputs(
    history: History, evaluation: Evaluation, sample: Sampler
) -> Iterator[Disclosure]:
    """Each system's first sign is in the summary, and its others are among the cases."""
    run, metric = history.run, evaluation.metrics[0]
    has_shares = run.manifest.track == "extraction" and metric.is_share and metric.higher_is_better
    documents = NameIndex({document.id: document.title for document in run.manifest.documents})
    cases, clauses = [], []
    for system in run.manifest.systems:
        answers = []
        with history.noting_errors():
            answers = sample.answers(system)
        if not answers:
            continue
        signs = chain(other_conversions(answers, documents), unread_places(answers))
        notes = [*islice(signs, _MOST_NOTES), *_diverted_fields(answers)]
        notes = notes or list(better_scores(run, answers))
        if not notes and has_shares and 2 * sum(map(_earns_little, answers)) > len(answers):
            notes = ["holds most of the keys' values, but earns less than half as much"]
        cases += [Case(note, system.id) for note in notes]
        clauses += [f"{system.name} {note}" for note in notes[:1]]
    if cases:
        rest = f"; and {len(clauses) - 3:,} more" if len(clauses) > 3 else ""
        summary = f"Outputs may be misread: {'; '.join(clauses[:3])}{rest}."
        yield Disclosure("misread_output", summary, cases)


def _diverted_fields(answers: list[Answer]) -> Iterator[str]:
    """A mapping that drops, or sends elsewhere, what an export gives under a field's own name."""
    mapping = answers[0].options.get("mapping")
    if isinstance(mapping, dict):
        fields = {bare(field) for answer in answers for field in answer.key}
        diverted = [it for it, to in mapping.items() if bare(it) in fields - {bare(str(to or ""))}]
        if diverted:
            yield f"has a mapping that keeps its {listed(diverted, 3)} from the field of that name"


def _earns_little(answer: Answer) -> bool:
    """For values that are out of place. An answer may also earn little by saying too much."""
    if answer.score >= 0.5 or not (wanted := _pairs(answer.key)):
        return False
    held = {value for _, value in _pairs(answer.held) | _pairs(answer.read)}
    share = sum(value in held for _, value in wanted) / len(wanted)
    in_place = len(wanted & _pairs(answer.read)) / len(wanted)
    return share > max(0.5, 2 * answer.score, 2 * in_place)


def _pairs(found: Leaves) -> set[tuple[str, str]]:
    """Each value with its path, spelled so that 1.50 and 1.5 are alike."""
    return {
        (path, text.rstrip("0").removesuffix(".") if "." in text else text)
        for path, values in found.items()
        for text in values
    }
