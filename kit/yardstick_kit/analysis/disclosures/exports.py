"""Answers in a system's kept export that count for no document."""

from collections.abc import Iterator, Mapping

from yardstick_kit.analysis.disclosures.answers import Sampler
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, about_documents
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.names import NameIndex
from yardstick_kit.core.wording import counted


def unrecorded_answers(history: History, sample: Sampler) -> Iterator[Disclosure]:
    run, cases = history.run, []
    for system in run.manifest.systems:
        with history.noting_errors():
            missed = _answered_without_a_record(run, system, sample)
            cases += [Case("has no record of its exported answer", system.id, it) for it in missed]
    if cases:
        names = list(dict.fromkeys(run.names[case.system or ""] for case in cases))
        summary = (
            f"The run leaves out {counted(len(cases), 'answer')} in the export of "
            f"{listed(names, 3)}, and a system that lacks a document has no rank."
        )
        yield Disclosure("left_out", summary, cases)


def _answered_without_a_record(run: Evidence, system: System, sample: Sampler) -> list[str]:
    documents = run.manifest.documents
    missing = {document.id for document in documents} - system.records.keys()
    if not missing:
        return []
    index = NameIndex({document.id: document.title for document in documents})
    owners = map(index.owners, _answered_entries(run, system, sample))
    return sorted(missing.intersection(key for keys in owners if len(keys) == 1 for key in keys))


def unmatched_answers(
    history: History, unanswered: Mapping[str, list[str]], sample: Sampler
) -> Iterator[Disclosure]:
    """Entries that name no document, in an export that lacks some: they may be those answers."""
    if not unanswered:
        return
    run, cases, clauses = history.run, [], []
    index = NameIndex({key: entry.title for key, entry in history.catalog.documents.items()})
    for system in (it for it in run.manifest.systems if it.id in unanswered):
        entries = _answered_entries(run, system, sample)
        if strays := [entry for entry in entries if not index.owners(entry)]:
            lacking = unanswered[system.id]
            clauses.append(
                f"{system.name} has no answer for {counted(len(lacking), 'document')}, while "
                f"its export has answers under other names ({listed(strays, 3)})"
            )
            cases += [Case("has no entry in the export", system.id, key) for key in lacking]
    if cases:
        summary = f"Outputs may be misread: {'; '.join(clauses)}."
        yield about_documents(run, "misread_output", summary, cases)


def _answered_entries(run: Evidence, system: System, sample: Sampler) -> list[str]:
    """The names under which a system's exports hold an answer."""
    records = filter(None, (run.record(system, it) for it in run.manifest.documents))
    exports = dict.fromkeys(sample.original(it.origin) for it in records if it.origin)
    return [
        entry
        for export in exports
        for entry, answer in export.answers(export.conversion).items()
        if answer is not None
    ]
