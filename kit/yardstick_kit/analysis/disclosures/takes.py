"""Systems that were recorded more than once, or whose outputs are read in a corrected way."""

import json
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from yardstick_kit.analysis.disclosures.disclosure import Case, Disclosure, altered, because
from yardstick_kit.analysis.disclosures.favour import whom_it_favours
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.formats.reading import Reading
from yardstick_kit.core.takes import Take, take_number


def several_takes(history: History) -> Iterator[Disclosure]:
    """A take's number counts the takes before it, even if they have been deleted."""
    cases, moves, others = [], [], {}
    for system in history.manifest.systems:
        used = take_number(next(iter(system.records.values()), "")) or 1
        takes = history.takes.get(system.id, [])
        others[system.id] = [t for t in takes if t.number < used or _passed_over(history, t, used)]
        count = max([used, *(take.number for take in others[system.id])])
        if count > 1:
            lost = count - 1 - len(others[system.id])
            note = f"was recorded in {count} takes, and this run uses take {used}"
            cases.append(Case(note + f"; the kit no longer has {lost}" * bool(lost), system.id))
            moves.append(f"{system.name} (take {used} of {count})")
    if not cases:
        return
    summary = f"The run uses one of several recordings of {listed(moves, 3)}."
    if not any(others.values()):
        yield Disclosure("several_takes", f"{summary} The kit no longer has the others.", cases)
        return

    def first_takes() -> Evidence:
        systems = [_first(history, it, others[it.id]) for it in history.manifest.systems]
        return altered(history.run, systems=systems)

    yield Disclosure("several_takes", summary, cases, "With the first takes", first_takes)


def _passed_over(history: History, take: Take, used: int) -> bool:
    """Whether a later take than the one used was there already, or in format 1 may have been."""
    if take.number == used:
        return False
    if history.is_stated:
        return True
    paths = set(take.records.values())
    later = (system for run in history.later_runs for system in run.systems)
    return all(paths.isdisjoint(system.records.values()) for system in later)


def _first(history: History, system: System, others: list[Take]) -> System:
    """The system with the first of its other takes that is complete.

    If none is, the first stands in for the documents that it has.
    """
    complete = [take for take in others if take.records.keys() >= system.records.keys()]
    other = system_of(history, (complete or others)[0], system.records) if others else None
    if other is None or (not complete and other.name != system.name):
        return system
    return other if complete else replace(system, records=system.records | other.records)


def system_of(history: History, take: Take, documents: Collection[str]) -> System | None:
    """A take as a run would list it, or None if it has no record for these documents."""
    from yardstick_kit.core.reading import readings_of

    records = {key: take.records[key] for key in documents if key in take.records}
    record = history.record(min(records.values())) if records else None
    if record is None:
        return None
    readings = readings_of(history.run.kit, take)
    return System(id=take.system, name=record.system_name, records=records, readings=readings)


def changed_readings(history: History, evaluation: Evaluation) -> Iterator[Disclosure]:
    run, cases, reasons = history.run, [], []
    for system in run.manifest.systems:
        for path in system.readings:
            reading = decode(run.read(path), Reading, path)
            way = f"at {reading.pointer}" if reading.pointer else "whole"
            way += f", unwrapping {reading.unwrap}" if reading.unwrap else ""
            way += f", with the options {json.dumps(reading.options)}" if reading.options else ""
            note = f"had its outputs read anew, {way}{because([reading.reason])}"
            cases.append(Case(note, system.id))
            reasons.append(reading.reason)
    if cases:
        names = [system.name for system in run.manifest.systems if system.readings]
        as_recorded = altered(run, systems=[replace(s, readings=[]) for s in run.manifest.systems])
        summary = (
            f"After outputs existed, the way of reading those of {listed(names, 3)} changed"
            f"{because(reasons)}. {whom_it_favours(run, evaluation, as_recorded)}"
        )
        yield Disclosure("changed_reading", summary, cases, "Read as recorded", lambda: as_recorded)
