"""Totals that follow a changing set of outputs without adding them all up again."""

from collections import Counter, defaultdict
from collections.abc import Collection
from fractions import Fraction

from yardstick_scorer.metrics import Counts, Number, Totals


class RunningTotals(Totals):
    def __init__(self, outputs: Collection[Counts] = ()) -> None:
        self._sums: defaultdict[str, Number] = defaultdict(Fraction)
        self._holders: Counter[str] = Counter()
        self.add(outputs)

    def add(self, outputs: Collection[Counts]) -> None:
        totals = Totals(outputs)
        for name in totals.names():
            self._sums[name] += totals.sum(name)
        self._holders.update(name for counts in outputs for name in counts)

    def remove(self, outputs: Collection[Counts]) -> None:
        totals = Totals(outputs)
        for name in totals.names():
            self._sums[name] -= totals.sum(name)
        self._holders -= Counter(name for counts in outputs for name in counts)

    def names(self) -> Collection[str]:
        return self._holders

    def sum(self, name: str) -> Number:
        return self._sums[name]

    def outputs(self, name: str) -> Number:
        return self._holders[name]


class TotalsWithout(Totals):
    """The totals of all outputs but one. Only the counts that a metric reads are subtracted."""

    def __init__(self, whole: RunningTotals, left_out: Counts) -> None:
        self._whole, self._left_out = whole, left_out

    def names(self) -> Collection[str]:
        return {name for name in self._whole.names() if self.outputs(name)}

    def sum(self, name: str) -> Number:
        return self._whole.sum(name) - Fraction(self._left_out.get(name, 0))

    def outputs(self, name: str) -> Number:
        return self._whole.outputs(name) - (name in self._left_out)
