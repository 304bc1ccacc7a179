"""A disclosure, and the ranking as it would be without the choice that it reports."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from yardstick_kit.check.evaluate import Evaluation, evaluate
from yardstick_kit.check.scoring import rules_of
from yardstick_kit.check.standings import tabulate
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.catalog import Document
from yardstick_kit.core.formats.manifest import Manifest, System

Kind = Literal[
    "revised_key",
    "replaced_judgments",
    "left_out",
    "several_takes",
    "mixed_take",
    "answer_in_prompt",
    "inconsistent_record",
    "changed_rules",
    "changed_reading",
    "changed_tags",
    "partial_take",
    "added_later",
    "counted_twice",
    "misread_output",
    "rounded_rank",
    "unequal_terms",
]


class Case(NamedTuple):
    """One instance. `note` goes on from the names of its system and document: "was left out"."""

    note: str
    system: str | None = None
    document: str | None = None


Contradiction = tuple[str, Case]
"""A clause for the summary, which many cases may share, and one case."""


@dataclass(frozen=True)
class Disclosure:
    """Something that was chosen after outputs existed, or that the kit's own files contradict.

    `otherwise` gives the run without that choice, where the kit holds enough to tell.
    `condition` opens a sentence about it: "With the earlier keys".
    """

    kind: Kind
    summary: str
    cases: Sequence[Case] = ()
    condition: str | None = None
    otherwise: Callable[[], Evidence] | None = None

    def as_json(self) -> dict[str, Any]:
        cases = [case._asdict() for case in self.cases]
        return {"kind": self.kind, "summary": self.summary, "cases": cases}


def because(reasons: Iterable[str | None]) -> str:
    """The publisher's reasons, in brackets, to follow a clause."""
    given = [f'"{reason}"' for reason in dict.fromkeys(reasons) if reason]
    return f" (reason: {listed(given, 3)})" if given else " (no reason given)"


def systems_in(run: Evidence, cases: Iterable[Case]) -> str:
    """The display names of the cases' systems, as a phrase."""
    return listed(list(dict.fromkeys(run.names[case.system or ""] for case in cases)), 3)


def altered(run: Evidence, **members: Any) -> Evidence:
    """The run with some members of its manifest replaced. It may read any file of the kit."""
    files = run.kit.hashes | run.manifest.history | run.manifest.files
    return Evidence(run.kit, replace(run.manifest, files=files, **members), run.checked)


def without_documents(run: Evidence, documents: Collection[str | None]) -> Evidence:
    return altered(run, documents=[it for it in run.manifest.documents if it.id not in documents])


def about_documents(run: Evidence, kind: Kind, summary: str, cases: Sequence[Case]) -> Disclosure:
    """A disclosure whose other ranking leaves out its cases' documents, if any remain."""
    rest = without_documents(run, {case.document for case in cases})
    if not rest.manifest.documents:
        return Disclosure(kind, summary, cases)
    return Disclosure(kind, summary, cases, "Without those documents", lambda: rest)


def evaluate_otherwise(run: Evidence, evaluation: Evaluation, other: Evidence) -> Evaluation:
    """The numbers of an altered run. Only the documents that differ are scored again."""
    was, now = run.manifest, other.manifest
    if not now.documents or _scoring(was) != _scoring(now):
        return evaluate(other)
    documents = {document.id: document for document in was.documents}
    systems = {system.id: system for system in was.systems}
    touched = [document for document in now.documents if documents.get(document.id) != document]
    kept = [document for document in now.documents if documents.get(document.id) == document]
    new_systems = [it for it in now.systems if not _is_alike(it, systems.get(it.id), kept)]
    scores = {document.id: dict(evaluation.scores[document.id]) for document in kept}
    for own in scores.values():
        for system in new_systems:
            own.pop(system.id, None)
    errors = []
    for part_documents, part_systems in ((touched, now.systems), (kept, new_systems)):
        if part_documents and part_systems:
            manifest = replace(now, documents=part_documents, systems=part_systems)
            part = evaluate(Evidence(other.kit, manifest, other.checked))
            errors += part.errors
            for document, own in part.scores.items():
                scores.setdefault(document, {}).update(own)
    metrics = rules_of(now).metrics
    return Evaluation(tabulate(now, metrics, scores), metrics, scores, errors=errors)


def _is_alike(system: System, other: System | None, documents: list[Document]) -> bool:
    return (
        other is not None
        and system.readings == other.readings
        and all(system.records.get(d.id) == other.records.get(d.id) for d in documents)
    )


def _scoring(manifest: Manifest) -> tuple[object, ...]:
    return manifest.rules, manifest.policy, manifest.verdicts
