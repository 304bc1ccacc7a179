"""Judgments and verdicts that were replaced."""

from collections import Counter
from collections.abc import Iterator, Sequence

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered, because
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.catalog import JudgmentFile
from yardstick_kit.core.formats.verdicts import VerdictFile, verdict_paths
from yardstick_kit.core.wording import counted


def replaced_judgments(history: History) -> Iterator[Disclosure]:
    if history.manifest.track != "preference":
        return
    used = history.manifest.judgments
    known = {file.path: file for batch in history.batches for file in batch.judgments}
    known |= {file.path: file for run in history.earlier_runs for file in run.judgments}
    known |= {file.path: file for file in used}
    stated = [path for path in history.stated if path.startswith("data/judgments/")]
    for path in [*stated, *(old for file in used for old in file.replaces)]:
        known.setdefault(path, JudgmentFile(path=path))
    set_aside = known.keys() - {file.path for file in used}
    if not set_aside:
        return
    reason = because(file.reason for file in known.values() if file.replaces)
    opening = f"{counted(len(set_aside), 'file')} of judgments gave way to others{reason}"
    first = [file for file in known.values() if not file.replaces]
    if not all(file.path in history.hashes for file in first):
        yield Disclosure("replaced_judgments", f"{opening}, and the kit no longer has them all.")
        return
    was, now = wins_in(history, first), wins_in(history, used)
    gains: Counter[str] = Counter()
    cases = []
    for winner, loser in sorted(was.keys() | now.keys()):
        if change := now[winner, loser] - was[winner, loser]:
            gains.update({winner: change, loser: -change})
            note = f"had {counted(was[winner, loser], 'win')} over {loser}, and has"
            cases.append(Case(f"{note} {now[winner, loser]:,}", winner))
    summary = f"{opening}: {(was - now).total():,} of {counted(was.total(), 'vote')} are gone."
    yield Disclosure(
        "replaced_judgments",
        summary + whom_votes_favour(gains),
        cases,
        "With the earlier judgments",
        lambda: altered(history.run, judgments=first),
    )


def whom_votes_favour(gains: Counter[str]) -> str:
    return "".join(
        f" That favours {system}, whose wins less losses rise by {gain:,}."
        for system, gain in (+gains).most_common(1)
    )


def wins_in(history: History, files: Sequence[JudgmentFile]) -> Counter[tuple[str, str]]:
    from yardstick_kit.sources.judgments import parse_frozen_judgments

    frozen = [(file.path, history.read(file.path)) for file in files]
    return parse_frozen_judgments(frozen, "data/judgments").wins() if frozen else Counter()


def replaced_verdicts(history: History, evaluation: Evaluation) -> Iterator[Disclosure]:
    """Questions of this run that were first answered otherwise."""
    if not evaluation.questions:
        return
    run = history.run
    published = [path for earlier in reversed(history.earlier_runs) for path in earlier.verdicts]
    held = [*published, *verdict_paths(history.stated), *history.manifest.verdicts]
    oldest_first = list(dict.fromkeys(held))
    files = [decode(history.read(path), VerdictFile, path) for path in oldest_first]
    first = {key: passed for file in reversed(files) for key, passed in file.verdicts.items()}
    overruled = [key for key in evaluation.questions if first.get(key) != run.verdicts.get(key)]
    if not overruled:
        return
    cases = [
        Case(
            f"{question.actual!r} for {question.expected!r} first "
            f"{'passed, and now fails' if first.get(key) else 'failed, and now passes'}"
        )
        for key, question in ((key, evaluation.questions[key]) for key in overruled)
    ]
    reasons = (file.reason for file in files if not file.verdicts.keys().isdisjoint(overruled))
    summary = f"The first verdict on {counted(len(cases), 'question')} was overruled"
    yield Disclosure(
        "replaced_judgments",
        f"{summary}{because(reasons)}.",
        cases,
        "With the first verdicts",
        lambda: altered(run, verdicts=oldest_first[::-1]),
    )
