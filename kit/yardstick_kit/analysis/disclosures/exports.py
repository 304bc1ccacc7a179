"""Answers in a system's kept exports that do not count."""

from collections.abc import Iterator
from functools import cached_property

from yardstick_kit.analysis.disclosures.answers import Sampler
from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    about_documents,
    systems_in,
)
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.conversion import ENDING, Origin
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
        self._folders: dict[str, str] = {}
        """By system, where the files of a converted folder are kept."""
        self._unanswered: dict[str, list[str]] = {}
        """By system, the documents that count as failed since its export lacks them."""

    def add(self, record: Record) -> None:
        if record.origin and record.origin.entry:
            self._origins.setdefault(record.system, {})[record.origin.file] = record.origin
        elif record.origin:
            self._folders[record.system] = record.origin.file.rpartition("/")[0]
        elif record.adapter == "file" and not record.output:
            self._unanswered.setdefault(record.system, []).append(record.document)

    def unrecorded_answers(self) -> Iterator[Disclosure]:
        cases = []
        for system in self._run.manifest.systems:
            if missing := {it.id for it in self._run.manifest.documents} - system.records.keys():
                answered = self._passed_over(system.id) | {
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
            differing: set[str] = self._passed_over(system.id) & system.records.keys()
            if len(self._origins.get(system.id, ())) > 1:
                first: dict[str, JsonValue] = {}
                differing |= {
                    key
                    for key, _, answer in self._answers(system.id)
                    if key in system.records and first.setdefault(key, answer) != answer
                }
            cases += [Case("has two answers", system.id, key) for key in sorted(differing)]
        if cases:
            summary = (
                f"The take of {systems_in(self._run, cases)} draws on several exports, which "
                f"differ on {counted(len(cases), 'answer')}."
            )
            yield about_documents(self._run, "mixed_take", summary, cases)

    def _passed_over(self, system: str) -> set[str]:
        """The documents with a kept file from a converted folder that the run does not use."""
        if system not in self._folders:
            return set()
        unused = self._history.stated.keys() - self._run.manifest.files.keys()
        places = (path.rpartition("/") for path in unused if not path.endswith(ENDING))
        return {name.partition(".")[0] for own, _, name in places if own == self._folders[system]}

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
