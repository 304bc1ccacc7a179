"""A document's catalog entries from its first output on."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.formats.catalog import Batch, Document

Pairs = list[tuple[Document, Document]]
"""Each document's entry when it was first answered, and the one that the run uses."""


def first_and_last(history: History) -> Pairs:
    return [(_as_first_answered(history, now), now) for now in history.manifest.documents]


def _as_first_answered(history: History, document: Document) -> Document:
    """The document's entry at the time when the first output for it was recorded."""
    entries = history.entries.get(document.id, [])
    published = history.published_entries.get(document.id, [])
    first = entries[0][0] if entries else document
    for entry, batch in entries[1:]:
        if first in published or not _precedes_outputs(history, first, entry, batch):
            break
        first = entry
    # A format 1 run does not cover the catalog, which may have been rewritten since.
    return published[0] if published and first == document else first


def _precedes_outputs(history: History, was: Document, now: Document, batch: Batch) -> bool:
    if now.id in batch.before_outputs:
        return not _follows_a_record(history, now.id, batch)
    # Format 1 does not say. But once outputs existed, a revision needed a reason, and the rest
    # of the task could not change at all.
    has_no_reason = now.key.revision > was.key.revision and now.key.reason is None
    is_another_task = any(
        getattr(was, part) != getattr(now, part) for part in ("track", "schema", "instructions")
    )
    return not history.is_stated and (has_no_reason or is_another_task)


def _follows_a_record(history: History, document: str, batch: Batch) -> bool:
    """Whether an earlier run's history has a record of the document, but not yet this batch."""
    path = next(path for path, it in history.all_batches.items() if it is batch)
    runs = (history.all_runs[key] for key, it in history.recorded_at_runs.items() if document in it)
    return any(run.format > 1 and not run.covers(path) for run in runs)


def entries_since(history: History, first: Document) -> Iterator[Document]:
    entries = (entry for entry, _ in history.entries.get(first.id, ()))
    return dropwhile(lambda entry: entry != first, entries)


def reasons_for(history: History, documents: Iterable[str]) -> list[str | None]:
    """What was said with each change to these documents after outputs existed."""
    return [
        batch.reason or entry.key.reason
        for document in documents
        for entry, batch in history.entries.get(document, [])[1:]
        if document not in batch.before_outputs
    ]
