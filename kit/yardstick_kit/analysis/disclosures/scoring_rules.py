"""Rules, a policy or a seed that were chosen after outputs existed."""

from collections.abc import Callable, Iterator

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation, evaluate
from yardstick_kit.check.scoring import rule_set_of
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.manifest import Manifest
from yardstick_kit.core.registry import DEFAULT_RULES
from yardstick_scorer.shared.reading import read_output

_DEFAULT_SEED = 0


def changed_rules(history: History) -> Iterator[Disclosure]:
    """Measured against every earlier run. A policy is always given with outputs in hand."""
    yield from _other_rule_set(history)
    yield from _other_seed(history)
    yield from _given_policy(history)


def _other_rule_set(history: History) -> Iterator[Disclosure]:
    run, own = history.run, history.manifest.rules
    if other := _first_run(history, lambda it: it.rules != own):
        yield _disclosure(
            f"The rules are {own}, but the run {other.id} used {other.rules}.",
            f"Under {other.rules}",
            lambda: altered(run, rules=other.rules, policy=other.policy),
        )


def _other_seed(history: History) -> Iterator[Disclosure]:
    run, own = history.run, history.manifest.seed
    other = _first_run(history, lambda it: it.seed != own)
    if other and other.track == "preference":
        yield _disclosure(
            f"The seed is {own}, but the run {other.id} used {other.seed}.",
            f"With the seed {other.seed}",
            lambda: altered(run, seed=other.seed),
        )


def _given_policy(history: History) -> Iterator[Disclosure]:
    run, own = history.run, history.manifest.policy
    other = _first_run(history, lambda it: it.policy not in (None, own))
    given = (
        f"The policy {own}, which says how fields are compared, was given after outputs existed."
        if own
        else "The run has no policy."
    )
    if other:
        summary = f"{given} The run {other.id} used {other.policy}."
        yield _disclosure(
            summary, "With the earlier policy", lambda: altered(run, policy=other.policy)
        )
    elif own:
        yield _disclosure(given, "Without the policy", lambda: altered(run, policy=None))


def ignored_policies(run: Evidence) -> Iterator[Disclosure]:
    """The task says how fields are to be compared, and the rule set does not read that."""
    manifest = run.manifest
    if manifest.track != "extraction" or rule_set_of(manifest).takes_policy:
        return
    schemas = sorted({document.schema for document in manifest.documents if document.schema})
    if stating := [path for path in schemas if _states_a_policy(run.read(path))]:
        usual = DEFAULT_RULES[manifest.track]
        yield _disclosure(
            f"The rules {manifest.rules} ignore the policies in {listed(stating, 3)}, which say "
            "how fields are compared.",
            f"Under {usual}",
            lambda: altered(run, rules=usual),
        )


def _states_a_policy(schema: bytes) -> bool:
    value = read_output(schema).value
    if "x-yardstick" not in repr(value):
        return False
    from yardstick_scorer.extraction import without_policies

    return bool(without_policies(value) != value)


def chosen_seed(history: History, evaluation: Evaluation) -> Iterator[Disclosure]:
    """A first rating's seed is given with the votes in hand, and can turn a close order."""
    manifest = history.manifest
    is_the_first_seed = all(run.seed == manifest.seed for run in history.earlier_runs)
    if manifest.track != "preference" or manifest.seed == _DEFAULT_SEED or not is_the_first_seed:
        return
    usual = altered(history.run, seed=_DEFAULT_SEED)
    was = {line.system: line.rank for line in evaluate(usual).results.ranking}
    risen = [it.system for it in evaluation.results.ranking if it.rank < was.get(it.system, 0)]
    if risen:
        summary = (
            f"The seed {manifest.seed} gives another order than the default. "
            f"That favours {listed(risen, 3)}."
        )
        cases = [Case(f"has rank {was[system]} with the default seed", system) for system in risen]
        yield Disclosure("changed_rules", summary, cases, "With the default seed", lambda: usual)


def _first_run(history: History, differs: Callable[[Manifest], bool]) -> Manifest | None:
    """The earliest of the earlier runs that differ in some way."""
    runs = filter(differs, history.earlier_runs)
    return min(runs, key=lambda run: (bool(run.parent), run.id), default=None)


def _disclosure(summary: str, condition: str, otherwise: Callable[[], Evidence]) -> Disclosure:
    return Disclosure("changed_rules", summary, [Case(summary)], condition, otherwise)
