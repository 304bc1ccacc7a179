"""One file that a run counts under several ids."""

from collections import Counter
from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.answers import leaves
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, without_documents
from yardstick_kit.analysis.disclosures.favour import whom_it_favours
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.wording import counted
from yardstick_scorer.shared.json_values import JsonValue
from yardstick_scorer.shared.reading import read_output


def repeated_documents(run: Evidence, evaluation: Evaluation) -> Iterator[Disclosure]:
    by_file: dict[str, list[Document]] = {}
    for document in run.manifest.documents:
        if document.sha256:
            by_file.setdefault(document.sha256, []).append(document)
    copies: dict[str, str] = {}
    for group in (it for it in by_file.values() if len(it) > 1):
        for copy, original in _copies(run, group):
            copies[copy] = copies.get(original, original)
    if copies:
        rest = without_documents(run, copies)
        summary = (
            f"The run counts {counted(len(set(copies.values())), 'document')} more than once, "
            f"also as {listed(list(copies), 3)}. {whom_it_favours(run, evaluation, rest)}"
        )
        cases = [Case(f"is a copy of {original}", None, key) for key, original in copies.items()]
        yield Disclosure("counted_twice", summary, cases, "With each counted once", lambda: rest)


def _copies(run: Evidence, group: list[Document]) -> Iterator[tuple[str, str]]:
    """Each document with the earlier one whose task it has, or that holds most of its key.

    One file may rightly serve two tasks that ask for different things.
    """
    tasks: list[list[JsonValue]] = []
    first_with: dict[tuple[str, str], str] = {}
    for document in group:
        task = [_content(run, path) for path in (document.schema, document.instructions)]
        key = leaves(_content(run, document.key.path))
        values = [(field, it) for field, own in key.items() for it in own] or [("", "")]
        repeated = Counter(first_with[it] for it in values if it in first_with)
        if task in tasks:
            yield document.id, group[tasks.index(task)].id
        elif 2 * repeated.total() > len(values):
            yield document.id, repeated.most_common(1)[0][0]
        tasks.append(task)
        first_with.update({it: document.id for it in values if it not in first_with})


def _content(run: Evidence, path: str | None) -> JsonValue:
    """What a file says, however it is laid out."""
    if path is None:
        return None
    data = run.read(path)
    reading = read_output(data)
    return reading.value if reading.readable else " ".join(data.decode("utf-8", "replace").split())
