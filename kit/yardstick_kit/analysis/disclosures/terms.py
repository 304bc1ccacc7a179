"""Systems that did not compete on equal terms."""

from collections import Counter
from collections.abc import Iterator, Mapping

from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    about_documents,
    systems_in,
)
from yardstick_kit.analysis.disclosures.entries import Pairs
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.standings import DocumentScore
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.wording import counted
from yardstick_scorer.metrics import Totals
from yardstick_scorer.shared.reading import read_output


def unequal_schemas(
    history: History, given: Mapping[str, Mapping[str, str]]
) -> Iterator[Disclosure]:
    """`given` has the hash of the schema file that each system was given, by document."""
    run = history.run
    versions = {document: set(own.values()) for document, own in given.items()}
    doubtful = [it for it in run.manifest.documents if len(versions.get(it.id, ())) > 1]
    if not doubtful:
        return
    sent = _schemas_as_sent(history)
    unequal = [it for it in doubtful if len({sent.get(one, one) for one in versions[it.id]}) > 1]
    cases = [
        Case("was given another schema than it is scored by", system, document.id)
        for document in unequal
        for system, schema in given[document.id].items()
        if sent.get(schema) != sent.get(history.hashes.get(document.schema or "", ""))
    ]
    if cases:
        summary = (
            f"The systems were not given the same schema for {counted(len(unequal), 'document')}: "
            f"{systems_in(run, cases)} answered another than the run's."
        )
        yield about_documents(run, "unequal_terms", summary, cases)


def _schemas_as_sent(history: History) -> dict[str, str]:
    """By the file's hash. Systems are not sent a schema's policies."""
    from yardstick_scorer.extraction import without_policies

    paths = {entry.schema for own in history.entries.values() for entry, _ in own if entry.schema}
    return {
        history.hashes[path]: repr(without_policies(read_output(history.read(path)).value))
        for path in paths & history.hashes.keys()
    }


def supplied_documents(run: Evidence, pairs: Pairs) -> Iterator[Disclosure]:
    """Files that came between two systems' records, for documents that had not even a hash."""
    cases, supplied = [], [now for was, now in pairs if now.sha256 and not was.sha256]
    for document in supplied:
        records = filter(None, (run.record(it, document) for it in run.manifest.systems))
        had_it = {it.system: bool(it.given and it.given.document) for it in records}
        if not all(had_it.values()):
            note = "was recorded after the file was supplied"
            cases += [Case(note, system, document.id) for system in had_it if had_it[system]]
    if cases:
        summary = (
            f"The file of {counted(len({case.document for case in cases}), 'document')} was "
            f"supplied after some systems were recorded, and before {systems_in(run, cases)}. "
            "Nothing shows that all answered the same file."
        )
        yield about_documents(run, "unequal_terms", summary, cases)


def unscored_answers(run: Evidence, evaluation: Evaluation) -> Iterator[Disclosure]:
    """Answers that the ranking metric passes over, although it counts others on their document."""
    metric = evaluation.metrics[0]
    cases = [
        Case("has an answer that counts in no mean", system, document)
        for document, scores in evaluation.scores.items()
        if any(it.score is not None for it in scores.values())
        for system, it in scores.items()
        if it.score is None or any(metric.over([counts]) is None for counts in it.repeats)
    ]
    if cases:
        unscored = Counter(case.system or "" for case in cases)
        shares = [f"{run.names[system]} on {count:,}" for system, count in unscored.most_common()]
        documents = counted(len(evaluation.scores), "document")
        summary = (
            f"The systems are not ranked on all their answers. The rules {run.manifest.rules} pass "
            f"over an answer of {listed(shares, 3)} of {documents}."
        )
        yield about_documents(run, "unequal_terms", summary, cases)


def unequal_repeats(run: Evidence, evaluation: Evaluation) -> Iterator[Disclosure]:
    """A mean is fair over any number of repeats. A majority is not: it outvotes slips."""
    numbers: dict[str, set[int]] = {}
    is_unequal = False
    for scores in evaluation.scores.values():
        answers = {system: len(score.repeats) or 1 for system, score in scores.items()}
        is_unequal |= len(set(answers.values())) > 1
        for system, number in answers.items():
            numbers.setdefault(system, set()).add(number)
    every_score = (score for scores in evaluation.scores.values() for score in scores.values())
    if is_unequal and not all(map(_is_a_mean, every_score)):
        notes = {system: _answers(min(own), max(own)) for system, own in numbers.items()}
        summary = (
            f"The rules {run.manifest.rules} do not average repeats, and the systems have unequal "
            f"numbers: {listed([f'{run.names[key]} has {it}' for key, it in notes.items()], 6)}."
        )
        cases = [Case(f"has {note} for a document", system) for system, note in notes.items()]
        yield Disclosure("unequal_terms", summary, cases)


def _answers(fewest: int, most: int) -> str:
    return counted(most, "answer") if fewest == most else f"{fewest} to {most} answers"


def _is_a_mean(score: DocumentScore) -> bool:
    totals = Totals(score.repeats)
    return all(score.counts.get(name, 0) == (totals.mean(name) or 0) for name in totals.names())
