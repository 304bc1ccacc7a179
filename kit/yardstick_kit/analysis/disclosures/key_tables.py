"""Rows and columns of a table of keys that systems answered, and that the run does not score."""

from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.answers import Answer, Sampler, bare
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.names import NameIndex
from yardstick_kit.core.wording import counted


def unused_keys(history: History, sample: Sampler) -> Iterator[Disclosure]:
    manifest = history.manifest
    origins = filter(None, (document.key.origin for document in manifest.documents))
    answers: list[Answer] = []
    tables = list(dict.fromkeys(map(sample.original, origins)))
    columns = [name for table in tables for name in table.dropped]
    names = [name for table in tables for name in table.entries if name]
    known = NameIndex({key: entry.title for key, entry in history.catalog.documents.items()})
    rows = [name for name in dict.fromkeys(names) if not known.owners(name)]
    for system in manifest.systems if rows or columns else ():
        with history.noting_errors():
            answers += sample.answers(system)
    fields = {bare(path) for answer in answers for path in (*answer.read, *answer.held)}
    exports = filter(None, dict.fromkeys(answer.original for answer in answers))
    answered = NameIndex({name: name for export in exports for name in export.entries})
    found = {
        "row": [name for name in rows if answered.owners(name)],
        "column": [name for name in dict.fromkeys(columns) if bare(name) in fields],
    }
    if parts := [f"{counted(len(it), noun)} ({listed(it, 3)})" for noun, it in found.items() if it]:
        summary = (
            f"The run leaves out {' and '.join(parts)} of the keys' table that systems answered."
        )
        cases = [Case(f"leaves out the {noun} {name}") for noun in found for name in found[noun]]
        yield Disclosure("left_out", summary, cases)
