"""Recording a take. A running system's outputs are sealed as they arrive, so a kill loses none."""

import sys
import threading
from collections import Counter
from dataclasses import dataclass, field

from yardstick_kit.authoring.recording.answers import Answer, answer
from yardstick_kit.authoring.recording.base import Adapter
from yardstick_kit.authoring.recording.corrections import stage_correction
from yardstick_kit.authoring.recording.first_failures import FirstFailures
from yardstick_kit.authoring.recording.jobs import Jobs
from yardstick_kit.authoring.recording.planning import (
    Setup,
    check_system_id,
    choose_take,
    documents_to_cover,
)
from yardstick_kit.authoring.recording.readability import Readability
from yardstick_kit.authoring.writing import RECORDING, Change, Workspace, commit, workspace
from yardstick_kit.core.catalog import read_catalog
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.base import encode
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.reading import Reading
from yardstick_kit.core.formats.record import Status
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.reporting import progress, tell, warn
from yardstick_kit.core.takes import Take
from yardstick_kit.core.wording import counted

_COMMIT_SECONDS = 3


@dataclass(frozen=True)
class Summary:
    """What one `record` did."""

    take: int
    earlier: int
    """The documents that the take had before."""
    recorded: int
    statuses: Counter[Status]
    """Of the new answers, counting every repeat."""
    missing: list[Document]
    correction: Reading | None = None


def record_system(
    kit: Kit,
    adapter: Adapter,
    setup: Setup,
    *,
    track: str | None = None,
    again: bool = False,
    jobs: int = 1,
    limit: int | None = None,
    reason: str | None = None,
    keep_failures: bool = False,
) -> Summary:
    """Record the documents that the system's latest take lacks, or with `again` a new take.

    If the setup reads outputs in another way than the take does, that is recorded, with `reason`.
    """
    check_system_id(setup.system)
    busy = f"{setup.system} is being recorded by another command. Let that one finish."
    with workspace(kit, RECORDING + setup.system.lower(), busy) as staging:
        catalog = read_catalog(kit)
        documents = documents_to_cover(catalog, track)
        take, setup = choose_take(
            kit, catalog, setup, documents, again=again, explained=bool(reason)
        )
        lacking = [document for document in documents if document.id not in take.records]
        possible = adapter.select(kit, documents, take)
        chosen = [document for document in possible if document.id not in take.records][:limit]
        done = {document.id for document in chosen}
        missing = [document for document in lacking if document.id not in done]
        recorder = _Recorder(kit, adapter, setup, take, Readability(kit, setup.system))
        with staging.change() as change:
            correction = stage_correction(kit, change, take, setup.way, reason)
            if not adapter.runs_the_system:
                _warn_of_missing(setup.system, missing)
                recorder.copy_in(chosen, change)
        try:
            if adapter.runs_the_system:
                recorder.run(chosen, staging, jobs, FirstFailures(watch=not keep_failures))
                _warn_of_missing(setup.system, missing)
        finally:
            commit(kit)
    if take.records and not chosen and not correction:
        warn(
            f"Nothing new was recorded: take {take.number} of {setup.system} has these documents "
            "already, so `publish` would give it the same score as before. If the system has "
            "changed, add --again to record every document anew."
        )
    earlier = len(documents) - len(lacking)
    return Summary(take.number, earlier, len(chosen), recorder.statuses, missing, correction)


def _warn_of_missing(system: str, missing: list[Document]) -> None:
    if names := [f"{entry.id}{' (withheld)' * entry.withheld}" for entry in missing]:
        warn(
            f"{system} has no output for {counted(len(names), 'document')}, "
            f"and is not ranked without them: {listed(names)}."
        )


@dataclass(frozen=True)
class _Recorder:
    kit: Kit
    adapter: Adapter
    setup: Setup
    take: Take
    readability: Readability
    statuses: Counter[Status] = field(default_factory=Counter)

    def copy_in(self, documents: list[Document], change: Change) -> None:
        """Stage outputs that were made elsewhere: all of them or none."""
        if documents:
            self.adapter.stage(self.kit, change, self.take)
        never_aborted = threading.Event()
        with progress(self.setup.system, len(documents)) as advance:
            for number, document in enumerate(documents, start=1):
                answered = self._answer(document, never_aborted)
                self._stage(answered, change)
                self._note(answered, f"{number}/{len(documents)}", quietly=True)
                advance(1)
        self.readability.warn()

    def run(
        self, documents: list[Document], staging: Workspace, jobs: int, first: FirstFailures
    ) -> None:
        def seal(answers: list[Answer]) -> list[Answer]:
            for answered in answers:
                with staging.change() as change:
                    self._stage(answered, change)
            return answers

        def work(document: Document, aborted: threading.Event) -> list[Answer]:
            return seal(first.admit(self._answer(document, aborted)))

        def note(answers: list[Answer]) -> None:
            for answered in answers:
                place = f"{self.statuses.total() // self.setup.repeat + 1}/{len(documents)}"
                self._note(answered, place, quietly=sys.stderr.isatty())

        try:
            with (
                progress(self.setup.system, len(documents)) as advance,
                Jobs(work, documents, jobs) as running,
            ):
                for answers in running.results(_COMMIT_SECONDS, lambda: commit(self.kit)):
                    note(answers)
                    advance(len(answers))
        except BaseException:
            if self.statuses:
                tell("What has finished is kept. To go on, repeat the command (without --again).")
            raise
        finally:
            note(seal(first.lone_failure()))
        first.stop_if_alike()
        self.readability.warn()
        if self.statuses and self.statuses["error"] == self.statuses.total():
            warn(
                "Every document failed. If the setup is at fault, mend it and record with --again."
            )

    def _answer(self, document: Document, aborted: threading.Event) -> Answer:
        return answer(self.adapter, self.setup, self.take, self.kit.read, document, aborted)

    def _stage(self, answered: Answer, change: Change) -> None:
        for path, data in answered.files.items():
            change.write(path, data)
        change.write(self.take.record_path(answered.document.id), encode(answered.record))

    def _note(self, answered: Answer, place: str, *, quietly: bool) -> None:
        statuses = [outcome.status for outcome in answered.outcomes]
        self.statuses.update(statuses)
        self.readability.check(answered.document, answered.reply())
        if not quietly or set(statuses) != {"ok"}:
            tell(f"[{place}] {_line(answered)}")


def _line(answered: Answer) -> str:
    endings = []
    for one in answered.outcomes:
        took = "" if one.seconds is None else f" in {one.seconds:.1f} s"
        error = f": {one.error}" if one.error else ""
        hidden = " (a credential in the reply was hidden)" * one.secret_hidden
        endings.append(f"{one.status}{took}{error}{hidden}")
    return f"{answered.document.id}: {'; '.join(endings)}"
