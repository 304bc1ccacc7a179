"""Votes that a rating counts more than once."""

from collections import Counter
from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered
from yardstick_kit.analysis.disclosures.judgments import whom_votes_favour
from yardstick_kit.check.rating import read_run_judgments
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.catalog import JudgmentFile
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.wording import counted
from yardstick_kit.sources.judgments import format_judgments, read_records
from yardstick_scorer.shared.judgments import Judgment, Judgments, WinCount

# Smaller totals are often equal by chance.
_TELLING_TOTAL = 10


def repeated_votes(run: Evidence) -> Iterator[Disclosure]:
    """One judge's vote on one page, or one pair's totals, that is there again."""
    judgments = read_run_judgments(run)
    once = Judgments(tuple(_each_once(run, judgments)))
    if not (copies := judgments.wins() - once.wins()):
        return
    gains: Counter[str] = Counter()
    cases = []
    for (winner, loser), count in sorted(copies.items()):
        gains.update({winner: count, loser: -count})
        cases.append(Case(f"has {counted(count, 'repeated win')} over {loser}", winner))
    summary = (
        f"{copies.total():,} of the run's {counted(judgments.wins().total(), 'vote')} repeat "
        f"others: one judge's vote on one page, or one pair's totals.{whom_votes_favour(gains)}"
    )

    def counted_once() -> Evidence:
        path, data = "otherwise/judgments.jsonl", format_judgments(once)
        kit = Kit(run.kit.location, {**run.kit.unwritten, path: data}, shipped=run.kit.shipped)
        return altered(Evidence(kit, run.manifest), judgments=[JudgmentFile(path=path)])

    yield Disclosure("counted_twice", summary, cases, "With each counted once", counted_once)


def _each_once(run: Evidence, judgments: Judgments) -> Iterator[Judgment | WinCount]:
    # A vote that names no question stands for one that its judge was asked about that page.
    questions = {_vote(row): row.question for row in judgments.singles if row.question}
    votes = set()
    first_files: dict[object, JudgmentFile] = {}
    for row, file in zip(judgments.rows, _file_of_each_row(run), strict=False):
        if isinstance(row, WinCount):
            # Totals keep no judge. In one file, or under two credits, they may be two judges'.
            totals = frozenset([(row.a, row.a_wins), (row.b, row.b_wins)])
            is_first = first_files.setdefault((file.credit, totals), file) is file
            if is_first or row.a_wins + row.b_wins < _TELLING_TOTAL:
                yield row
        else:
            vote = _vote(row), (row.question or questions.get(_vote(row), "")).casefold()
            if vote not in votes or not (row.page and row.judge):
                yield row
            votes.add(vote)


def _vote(row: Judgment) -> object:
    """The same whichever side is called A."""
    return row.page.casefold(), row.judge.casefold(), frozenset([row.a, row.b]), row.winner


def _file_of_each_row(run: Evidence) -> list[JudgmentFile]:
    files = run.manifest.judgments
    return [file for file in files for _ in read_records(run.read(file.path), file.path)]
