"""Whom a change favours."""

from yardstick_kit.analysis.disclosures.disclosure import evaluate_otherwise
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.errors import KitError
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.wording import shown_figure

_NEGLIGIBLE = 1e-12


def whom_it_favours(run: Evidence, evaluation: Evaluation, unchanged: Evidence) -> str:
    """A sentence on the system that gains most against the run without the change."""
    try:
        earlier = evaluate_otherwise(run, evaluation, unchanged).raise_on_errors()
    except KitError:
        return "The run cannot be scored without that change."
    metric = evaluation.metrics[0]
    was = {line.system: line for line in earlier.results.ranking}
    now = {line.system: line for line in evaluation.results.ranking if line.system in was}
    sign = 1 if metric.higher_is_better else -1
    gains = {system: sign * (now[system].score - was[system].score) for system in now}
    if all(abs(gain) < _NEGLIGIBLE for gain in gains.values()):
        return "That moves no system's score."
    most = max(gains.values())
    favoured = [system for system, gain in gains.items() if most - gain < _NEGLIGIBLE]
    if len(favoured) == len(gains) > 1:
        return "That moves every system's score alike."

    def move(system: str) -> str:
        old, new = was[system], now[system]
        ranks = f", rank {old.rank} to {new.rank}" if old.rank != new.rank else ""
        if ranks and sum(line.rank == new.rank for line in now.values()) > 1:
            ranks += ", shared"
        scores = f"{shown_figure(metric, old.score)} to {shown_figure(metric, new.score)}"
        return f"{run.names[system]} ({scores}{ranks})"

    if most < _NEGLIGIBLE:
        return f"That costs {move(min(gains, key=gains.__getitem__))} most."
    return f"That favours {listed(list(map(move, favoured)), 3)}."
