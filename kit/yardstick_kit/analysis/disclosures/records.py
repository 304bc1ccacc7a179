"""The disclosures that come from a run's records, which are read once for all of them."""

from collections.abc import Iterator
from dataclasses import replace

from yardstick_kit.analysis.disclosures import contradictions
from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    about_documents,
    altered,
    systems_in,
)
from yardstick_kit.analysis.disclosures.entries import Pairs, entries_since
from yardstick_kit.analysis.disclosures.exports import ExportSurvey
from yardstick_kit.analysis.disclosures.gaps import omitted_files
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.analysis.disclosures.mixtures import TakeSurvey
from yardstick_kit.analysis.disclosures.prompts import KeySearch
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.wording import counted


class RecordSurvey:
    def __init__(
        self, history: History, evaluation: Evaluation, entries: Pairs, exports: ExportSurvey
    ) -> None:
        self._exports = exports
        self._history = history
        self._run = history.run
        self._takes = {
            system.id: TakeSurvey(history, system) for system in history.manifest.systems
        }
        self._leaks: list[Case] = []
        self._rewritten: list[Case] = []
        self.schemas: dict[str, dict[str, str]] = {}
        """By document, the hash of the schema that each system was given."""
        self._contradictions = list(contradictions.in_the_manifest(history, evaluation))
        self.last_recorded = ""
        """The time of the run's latest record."""
        for first, document in entries:
            versions = [first, *entries_since(history, first), document]
            search = KeySearch(history.run, document)
            for system in history.manifest.systems:
                with history.noting_errors():
                    self._inspect(system, versions, search)

    def _inspect(self, system: System, versions: list[Document], search: KeySearch) -> None:
        document = versions[-1]
        if record := self._run.record(system, document):
            self.last_recorded = max(self.last_recorded, record.recorded_at or "")
            self._takes[system.id].add(record)
            self._contradictions += contradictions.in_a_record(self._history, record, versions)
            self._contradictions += omitted_files(
                self._history, system.records[document.id], record
            )
            self._exports.add(record)
            if record.given and record.given.schema:
                self.schemas.setdefault(document.id, {})[system.id] = record.given.schema
            if record.secret_hidden or any(repeat.secret_hidden for repeat in record.repeats):
                self._rewritten.append(Case("had a credential hidden", system.id, document.id))
            if place := search.place_in(record):
                self._leaks.append(Case(place, system.id, document.id))

    def mixed_takes(self) -> Iterator[Disclosure]:
        cases = [case for take in self._takes.values() for case in take.foreign_records()]
        if not cases:
            return
        summary = (
            f"The take of {systems_in(self._run, cases)} is not one recording in one "
            f"configuration: it has {counted(len(cases), 'record')} from another."
        )
        yield about_documents(self._run, "mixed_take", summary, cases)

    def answers_in_prompts(self) -> Iterator[Disclosure]:
        if not self._leaks:
            return
        documents = counted(len({case.document for case in self._leaks}), "document")
        names = systems_in(self._run, self._leaks)
        summary = f"The answer key of {documents} is in what {names} was given."
        disclosure = about_documents(self._run, "answer_in_prompt", summary, self._leaks)
        helped = {case.system for case in self._leaks}
        others = [system for system in self._run.manifest.systems if system.id not in helped]
        if others and not disclosure.otherwise:
            disclosure = replace(
                disclosure,
                condition=f"Without {names}",
                otherwise=lambda: altered(self._run, systems=others),
            )
        yield disclosure

    def hidden_credentials(self) -> Iterator[Disclosure]:
        if cases := self._rewritten:
            summary = (
                f"A credential was hidden in {counted(len(cases), 'output')} of "
                f"{systems_in(self._run, cases)}, so what is scored is not the reply byte for byte."
            )
            yield Disclosure("changed_reading", summary, cases)

    def inconsistencies(self) -> Iterator[Disclosure]:
        """Ask for these last: they include the files of the history that could not be read."""
        found = self._contradictions + [
            ("a file of its history cannot be read", Case(str(error)))
            for error in self._history.unreadable.values()
        ]
        by_clause: dict[str, list[Case]] = {}
        for clause, case in found:
            by_clause.setdefault(clause, []).append(case)
        if by_clause:
            clauses = (f"{it} ({counted(len(cases), 'case')})" for it, cases in by_clause.items())
            summary = f"The kit contradicts itself: {'; '.join(clauses)}."
            yield Disclosure("inconsistent_record", summary, [case for _, case in found])
