"""Keys, schemas, locales, file types and tracks that were changed after outputs existed."""

from collections import Counter
from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.disclosure import (
    Case,
    Disclosure,
    about_documents,
    altered,
    because,
)
from yardstick_kit.analysis.disclosures.entries import (
    Pairs,
    entries_since,
    reasons_for,
)
from yardstick_kit.analysis.disclosures.favour import whom_it_favours
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.check.task import task_of
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.wording import counted


def revisions(history: History, evaluation: Evaluation, pairs: Pairs) -> Iterator[Disclosure]:
    changed = [(was, now) for was, now in pairs if was != now and was.track == now.track]
    yield from _revised(history, evaluation, changed)
    yield from _moved(history, pairs)
    yield from _undone(history, pairs)
    yield from _lost_revisions(history)


def _revised(history: History, evaluation: Evaluation, changed: Pairs) -> Iterator[Disclosure]:
    earlier, cases, counts = {}, [], Counter[str]()
    for was, now in changed:
        if parts := _differing_parts(history, was, now):
            earlier[now.id] = was
            counts.update(parts)
            reason = because(reasons_for(history, [now.id]))
            cases.append(Case(f"had its {' and '.join(parts)} revised{reason}", None, now.id))
    if not cases:
        return
    run = history.run
    unrevised = altered(run, documents=[earlier.get(d.id, d) for d in run.manifest.documents])
    reasons = because(reasons_for(history, earlier))
    summary = (
        f"After outputs existed, {_extent(counts)} changed{reasons}. "
        f"{whom_it_favours(run, evaluation, unrevised)}"
    )
    condition = "With the earlier keys" if set(counts) == {"key"} else "With the earlier task"
    yield Disclosure("revised_key", summary, cases, condition, lambda: unrevised)


def _moved(history: History, pairs: Pairs) -> Iterator[Disclosure]:
    """`add` refuses this, since another track scores the same outputs by other rules."""
    cases = [
        Case(f"was in the {was.track} track", None, now.id)
        for was, now in pairs
        if was.track != now.track
    ]
    if cases:
        reasons = because(reasons_for(history, (case.document or "" for case in cases)))
        summary = (
            f"After outputs existed, {counted(len(cases), 'document')} came from another track, "
            f"and so under other rules{reasons}."
        )
        yield about_documents(history.run, "changed_rules", summary, cases)


def _undone(history: History, pairs: Pairs) -> Iterator[Disclosure]:
    """A system that was recorded in between may have been sent, or read by, the other version."""
    cases, counts = [], Counter[str]()
    for was, now in pairs:
        between = [entry for entry in entries_since(history, was) if entry not in (was, now)]
        passing = {part for entry in between for part in _differing_parts(history, entry, now)}
        if passing and (parts := sorted(passing.difference(_differing_parts(history, was, now)))):
            counts.update(parts)
            cases.append(Case(f"had another {' and '.join(parts)} for a time", None, now.id))
    if cases:
        reasons = because(reasons_for(history, (case.document or "" for case in cases)))
        summary = (
            f"After outputs existed, {_extent(counts)} changed and then changed back{reasons}. "
            "Systems that were recorded in between had another task."
        )
        yield Disclosure("revised_key", summary, cases)


def _differing_parts(history: History, was: Document, now: Document) -> list[str]:
    old, new = (task_of([entry], history.hashes)[now.id] for entry in (was, now))
    if was.sha256 and now.sha256:  # The type decides how a system is given the file.
        old["file type"], new["file type"] = was.file_type, now.file_type
    # A withheld document's hash may become known later, which `supplied_documents` reports.
    old["document"] = old["document"] or new["document"]
    return [part for part in old if old[part] != new[part]]


def _extent(parts: Counter[str]) -> str:
    return " and ".join(f"the {part} of {counted(n, 'document')}" for part, n in parts.items())


def _lost_revisions(history: History) -> Iterator[Disclosure]:
    """Keys that are revisions by their own account, although the catalog has no first one."""
    lost = [
        document
        for document in history.manifest.documents
        if document.key.revision > 1
        and all(entry.key.revision > 1 for entry, _ in history.entries.get(document.id, ()))
    ]
    if lost:
        cases = [Case(f"has revision {d.key.revision} of its key", None, d.id) for d in lost]
        summary = (
            f"The key of {counted(len(lost), 'document')} was revised"
            f"{because(document.key.reason for document in lost)}, and the catalog no longer has "
            "the first version."
        )
        yield Disclosure("revised_key", summary, cases)
