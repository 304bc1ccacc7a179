"""Copied numbers that are rounded so far that they rank otherwise than the evidence."""

from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure
from yardstick_kit.check.comparing import agrees
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.run import Run


def rounded_ranks(run: Evidence, evaluation: Evaluation) -> Iterator[Disclosure]:
    if not isinstance(run, Run) or not run.manifest.numbers_from:
        return
    exact = {line.system: line for line in evaluation.results.ranking}
    pairs = [(line, exact[line.system]) for line in run.published.ranking if line.system in exact]
    precision = run.manifest.tolerance, run.published.decimals
    if len(pairs) < len(exact) or not all(
        agrees(copied.score, own.score, *precision) for copied, own in pairs
    ):
        return  # The verdict reports a number that differs.
    moves = {
        copied.system: f"rank {copied.rank} for {own.rank}"
        for copied, own in pairs
        if copied.rank != own.rank
    }
    if moves:
        named = listed([f"{run.names.get(key, key)} {move}" for key, move in moves.items()], 3)
        summary = f"The published numbers are rounded, which gives {named}."
        cases = [Case(f"is given {move}", key) for key, move in moves.items()]
        yield Disclosure("rounded_rank", summary, cases)
