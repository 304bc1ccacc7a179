"""What a publisher chose after outputs existed. docs/disclosures.md describes each kind."""

from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.additions import added_documents
from yardstick_kit.analysis.disclosures.answers import Sampler
from yardstick_kit.analysis.disclosures.coverage import unranked_rivals
from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, evaluate_otherwise
from yardstick_kit.analysis.disclosures.entries import first_and_last
from yardstick_kit.analysis.disclosures.exports import ExportSurvey
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.analysis.disclosures.judgments import (
    replaced_judgments,
    replaced_verdicts,
)
from yardstick_kit.analysis.disclosures.key_tables import unused_keys
from yardstick_kit.analysis.disclosures.labels import changed_labels
from yardstick_kit.analysis.disclosures.late_votes import added_judgments
from yardstick_kit.analysis.disclosures.misreading import misread_outputs
from yardstick_kit.analysis.disclosures.omissions import omissions
from yardstick_kit.analysis.disclosures.records import RecordSurvey
from yardstick_kit.analysis.disclosures.repeated_documents import repeated_documents
from yardstick_kit.analysis.disclosures.revisions import revisions
from yardstick_kit.analysis.disclosures.rounding import rounded_ranks
from yardstick_kit.analysis.disclosures.scoring_rules import (
    changed_rules,
    chosen_seed,
    ignored_policies,
)
from yardstick_kit.analysis.disclosures.setups import differing_setups
from yardstick_kit.analysis.disclosures.takes import changed_readings, several_takes
from yardstick_kit.analysis.disclosures.terms import (
    supplied_documents,
    unequal_repeats,
    unequal_schemas,
    unscored_answers,
)
from yardstick_kit.analysis.disclosures.withdrawals import withdrawn_documents
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.evidence import Evidence

__all__ = ["Case", "Disclosure", "differing_setups", "disclosures_of", "evaluate_otherwise"]


def disclosures_of(run: Evidence, evaluation: Evaluation) -> list[Disclosure]:
    """A run's disclosures, given its numbers under its own rules. A plain run has none."""
    history = History(run)
    entries = first_and_last(history)
    sample = Sampler(run, evaluation)
    exports = ExportSurvey(history, sample)
    records = RecordSurvey(history, evaluation, entries, exports)
    disclosures: list[Disclosure] = []
    for search in (
        revisions(history, evaluation, entries),
        changed_labels(history, entries),
        replaced_judgments(history),
        replaced_verdicts(history, evaluation),
        omissions(history, records.last_recorded),
        withdrawn_documents(history),
        unused_keys(history, sample),
        exports.unrecorded_answers(),
        added_documents(history, evaluation),
        added_judgments(history, evaluation),
        repeated_documents(run, evaluation),
        _repeated_votes(run),
        unranked_rivals(run, evaluation),
        several_takes(history),
        records.mixed_takes(),
        exports.spliced_exports(),
        unequal_schemas(history, records.schemas),
        supplied_documents(run, entries),
        unscored_answers(run, evaluation),
        unequal_repeats(run, evaluation),
        records.answers_in_prompts(),
        changed_rules(history),
        ignored_policies(run),
        chosen_seed(history, evaluation),
        changed_readings(history, evaluation),
        exports.matched_by_late_titles(entries),
        records.hidden_credentials(),
        misread_outputs(history, evaluation, sample),
        exports.unmatched_answers(),
        rounded_ranks(run, evaluation),
    ):
        with history.noting_errors():
            disclosures.extend(search)
    return [*disclosures, *records.inconsistencies()]


def _repeated_votes(run: Evidence) -> Iterator[Disclosure]:
    """Only a rating loads the readers of judgments."""
    if run.manifest.judgments:
        from yardstick_kit.analysis.disclosures.repeated_votes import repeated_votes

        yield from repeated_votes(run)
