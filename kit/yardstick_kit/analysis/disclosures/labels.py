"""Key methods, tags and titles that were changed after outputs existed."""

from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, because
from yardstick_kit.analysis.disclosures.entries import Pairs, entries_since, reasons_for
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.names import NameIndex, title_forms
from yardstick_kit.core.wording import counted


def changed_labels(history: History, pairs: Pairs) -> Iterator[Disclosure]:
    changed = [(was, now) for was, now in pairs if was != now]
    yield from _relabelled(history, changed)
    yield from _retagged(history, pairs)
    yield from _exchanged_titles(history, pairs)


def _relabelled(history: History, changed: Pairs) -> Iterator[Disclosure]:
    """The same key, said to be made in another way or by someone else."""
    moves = {
        now.id: f"from {_label(was)} to {_label(now)}"
        for was, now in changed
        if history.hashes.get(was.key.path) == history.hashes.get(now.key.path)
        and _label(was) != _label(now)
    }
    if moves:
        cases = [Case(f"had its key relabelled {move}", None, key) for key, move in moves.items()]
        reasons = because(reasons_for(history, moves))
        summary = (
            f"After outputs existed, the key of {counted(len(moves), 'document')} was relabelled "
            f"{listed(list(dict.fromkeys(moves.values())), 2)}{reasons}."
        )
        yield Disclosure("revised_key", summary, cases)


def _label(document: Document) -> str:
    key = document.key
    return f"{key.method} ({key.credit})" if key.credit else key.method


def _retagged(history: History, pairs: Pairs) -> Iterator[Disclosure]:
    """Documents that left or joined a slice of a tag that they had. A new tag only adds slices."""
    cases = [
        Case(f"had {tag} changed from {listed(old)} to {listed(new) or 'none'}", None, now.id)
        for was, now in pairs
        # Some tags follow from the key, whose revision is reported.
        if history.hashes.get(was.key.path) == history.hashes.get(now.key.path)
        for tag, old in _first_tags(history, was).items()
        if set(old) != set(new := now.tags.get(tag, []))
        and (tag != "file_type" or was.file_type != "unknown")  # Until the file is supplied.
    ]
    if cases:
        documents = counted(len({case.document for case in cases}), "document")
        summary = f"After outputs existed, the tags of {documents} changed, and so the slices."
        yield Disclosure("changed_tags", summary, cases)


def _first_tags(history: History, first: Document) -> dict[str, list[str]]:
    """Each tag's first values, also of a tag that came later."""
    entries = [first, *entries_since(history, first)]
    return {tag: values for entry in reversed(entries) for tag, values in entry.tags.items()}


def _exchanged_titles(history: History, pairs: Pairs) -> Iterator[Disclosure]:
    """An export's rows and a folder's files find their documents by title, also a passing one."""
    retitled = {
        (now.id, entry.title): entry
        for was, now in pairs
        for entry in [*entries_since(history, was), now]
        if entry.title != was.title
    }
    earlier = NameIndex({was.id: was.title for was, _ in pairs} if retitled else {})
    cases = [
        Case(f"took a name of {listed(sorted(owners))}", None, document.id)
        for document in retitled.values()
        if (owners := _others_named_so(document, earlier))
    ]
    if cases:
        summary = (
            f"After outputs existed, {counted(len(cases), 'document')} got the title of another, "
            "so answers that were recorded since may count for the wrong document."
        )
        yield Disclosure("changed_reading", summary, cases)


def _others_named_so(document: Document, earlier: NameIndex) -> set[str]:
    found = map(earlier.exact_owners, title_forms(document.title))
    return {other for owners in found if document.id not in owners for other in owners}
