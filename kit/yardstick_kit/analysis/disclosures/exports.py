"""Answers in a system's kept exports that do not count."""

from collections.abc import Iterator
from functools import cached_property

from yardstick_kit.analysis.disclosures.answers import Sampler, bare
from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    about_documents,
    systems_in,
)
from yardstick_kit.analysis.disclosures.entries import Pairs
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.conversion import ENDING, Origin
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.names import NameIndex
from yardstick_kit.core.wording import counted
from yardstick_scorer.shared.json_values import JsonValue


class ExportSurvey:
    """Notes which exports the records come from. An export is opened only if there is a doubt."""

    def __init__(self, history: History, sample: Sampler) -> None:
        self._history = history
        self._run = history.run
        self._sample = sample
        self._origins: dict[str, dict[str, Origin]] = {}
        """By system, an origin in each of its exports."""
        self._entries: dict[str, dict[str, str]] = {}
        """By document and system, the name of the entry that was taken."""
        self._unanswered: dict[str, list[str]] = {}
        """By system, the documents that count as failed since its export lacks them."""

    def add(self, record: Record) -> None:
        if record.origin and record.origin.entry:
            self._origins.setdefault(record.system, {})[record.origin.file] = record.origin
            self._entries.setdefault(record.document, {})[record.system] = record.origin.entry
        elif record.adapter == "file" and not record.output:
            self._unanswered.setdefault(record.system, []).append(record.document)

    def unrecorded_answers(self) -> Iterator[Disclosure]:
        cases = []
        for system in self._run.manifest.systems:
            if missing := {it.id for it in self._run.manifest.documents} - system.records.keys():
                answered = self._passed_over(system) | {
                    key for key, _, answer in self._answers(system.id) if answer is not None
                }
                note = "has no record of its exported answer"
                cases += [Case(note, system.id, key) for key in sorted(missing) if key in answered]
        if cases:
            summary = (
                f"The run leaves out {counted(len(cases), 'answer')} in the export of "
                f"{systems_in(self._run, cases)}, and a system that lacks a document has no rank."
            )
            yield Disclosure("left_out", summary, cases)

    def unmatched_answers(self) -> Iterator[Disclosure]:
        """Entries that name no document, in an export that lacks some. They may be those."""
        cases, clauses = [], []
        for system, lacking in self._unanswered.items():
            answers = self._answers(system)
            if strays := [name for key, name, it in answers if key is None and it is not None]:
                clauses.append(
                    f"{self._run.names[system]} has no answer for "
                    f"{counted(len(lacking), 'document')}, while its export has answers under "
                    f"other names ({listed(strays, 3)})"
                )
                cases += [Case("has no entry in the export", system, key) for key in lacking]
        if cases:
            summary = f"Outputs may be misread: {'; '.join(clauses)}."
            yield about_documents(self._run, "misread_output", summary, cases)

    def spliced_exports(self) -> Iterator[Disclosure]:
        """A take may go on with a second export, but only if both agree where they overlap."""
        cases = []
        for system in self._run.manifest.systems:
            differing = (self._passed_over(system) | self._disputed(system)) & system.records.keys()
            cases += [Case("has two answers", system.id, key) for key in sorted(differing)]
        if cases:
            summary = (
                f"The take of {systems_in(self._run, cases)} draws on several exports, which "
                f"differ on {counted(len(cases), 'answer')}."
            )
            yield about_documents(self._run, "mixed_take", summary, cases)

    def matched_by_late_titles(self, pairs: Pairs) -> Iterator[Disclosure]:
        """Entries that fit only a title that their document got when it had a record."""
        cases = [
            Case(f"has the answer that its export calls {entry}", system, now.id)
            for was, now in pairs
            if was.title != now.title
            for system, entry in self._entries.get(now.id, {}).items()
            if not NameIndex({was.id: was.title}).owners(entry)
        ]
        if cases:
            summary = (
                f"Titles from after outputs existed chose {counted(len(cases), 'answer')} "
                f"in the export of {systems_in(self._run, cases)}."
            )
            yield about_documents(self._run, "changed_reading", summary, cases)

    def _disputed(self, system: System) -> set[str]:
        """The documents on which a system's exports differ, in fields that all were read for."""
        origins = self._origins.get(system.id, {}).values()
        if len(origins) < 2:
            return set()
        unread = {bare(name) for it in origins for name in self._sample.original(it).dropped}
        first: dict[str, JsonValue] = {}
        disputed = set()
        for document, _, answer in self._answers(system.id):
            if isinstance(answer, dict):
                answer = {name: it for name, it in answer.items() if bare(name) not in unread}
            if document and first.setdefault(document, answer) != answer:
                disputed.add(document)
        return disputed

    def _passed_over(self, system: System) -> set[str]:
        """The documents with a kept file from a converted folder that the run does not use."""
        take = self._history.take_of(system)
        if not take or system.id in self._origins:
            return set()
        return self._unused_files.get(f"{take.folder}/originals", set())

    @cached_property
    def _unused_files(self) -> dict[str, set[str]]:
        """By folder, the stems of the history's files that are no input of the run."""
        stems: dict[str, set[str]] = {}
        for path in self._history.stated.keys() - self._run.manifest.files.keys():
            if not path.endswith(ENDING):
                folder, _, name = path.rpartition("/")
                stems.setdefault(folder, set()).add(name.partition(".")[0])
        return stems

    def _answers(self, system: str) -> Iterator[tuple[str | None, str, JsonValue]]:
        """Each entry of a system's exports: its document if any, its name and its answer."""
        for origin in self._origins.get(system, {}).values():
            export = self._sample.original(origin)
            for name, answer in export.answers(export.conversion).items():
                owners = filter(None, (index.owners(name) for index in self._names))
                yield min(next(owners, ()), default=None), name, answer

    @cached_property
    def _names(self) -> list[NameIndex]:
        """The documents by their titles, then by each former one, which an export may use."""
        known = [*self._history.catalog.documents.values(), *self._run.manifest.documents]
        titles = {document.id: document.title for document in known}
        former: dict[int, dict[str, str]] = {}
        for document, entries in self._history.entries.items():
            own = dict.fromkeys(entry.title for entry, _ in reversed(entries))
            for age, title in enumerate(it for it in own if it != titles.get(document)):
                former.setdefault(age, {})[document] = title
        return [NameIndex(it) for it in (titles, *former.values())]
