"""Files that a run's history lacks, or that the kit holds and the run passes over."""

import re
from collections import Counter
from collections.abc import Iterator

from yardstick_kit.analysis.disclosures.disclosure import Case, Contradiction
from yardstick_kit.analysis.disclosures.history import History
from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.formats.record import Record
from yardstick_kit.core.formats.verdicts import verdict_paths
from yardstick_kit.core.run import follows

_NUMBERED = re.compile(r"(data/catalog|data/verdicts|raw_outputs/.+/readings)/(\d+)\.json")
_RECORDED = re.compile(r"raw_outputs/.+\.(record\.json|output(-\d+)?\.\w+)")
_IN_A_TAKE = re.compile(r"(raw_outputs/[^/]+/[1-9]\d*/[^/.]+)\.[^/]+")
_OF_AN_EXPORT = re.compile(r"raw_outputs/[^/]+/\d+/(originals|converted)/")


def gaps_in(history: History, evaluation: Evaluation) -> Iterator[Contradiction]:
    manifest = history.manifest
    yield from _passed_over_readings(history)
    yield from _stray_files(history)
    for path in sorted(manifest.history.keys() - history.run.kit.hashes.keys()):
        yield "files of the run's history are gone", Case(f"{path} is gone")
    yield from _gaps_in_the_numbering(history)
    yield from _unrelated_runs(history)
    yield from _forgotten_files(history)
    yield from _rearranged_judgments(history)
    yield from _passed_over_verdicts(history, evaluation)


def omitted_files(history: History, path: str, record: Record) -> Iterator[Contradiction]:
    """What lies beside the record at `path`, and is not named by it."""
    if unnamed := set(history.beside_records.get(path, ())).difference(record.paths()):
        # A corrected reading may have put another output in the place of the recorded one.
        for own in sorted(unnamed.difference((history.record(path) or record).paths())):
            case = Case(f"omits {own}", record.system, record.document)
            yield "a record omits a file that lies beside it", case


def _passed_over_readings(history: History) -> Iterator[Contradiction]:
    """`publish` takes every corrected reading of a take, oldest first."""
    held: dict[str, list[str]] = {}
    for path in sorted(it for it in history.stated if "/readings/" in it):
        held.setdefault(path.rpartition("/readings/")[0], []).append(path)
    for system in history.manifest.systems:
        take = next(iter(system.records.values()), "").rpartition("/")[0]
        if system.readings != held.get(take, []):
            case = Case(f"has {', '.join(system.readings) or 'none'}", system.id)
            yield "the run omits a corrected reading, or takes them out of order", case


def _stray_files(history: History) -> Iterator[Contradiction]:
    """Records outside a take's folder and outputs without a record, which no run would find."""
    for path in sorted(history.stated):
        if _RECORDED.fullmatch(path) and not _OF_AN_EXPORT.match(path):
            place = _IN_A_TAKE.fullmatch(path)
            if not place or f"{place[1]}.record.json" not in history.hashes:
                yield "outputs or records belong to no take", Case(f"{path} belongs to no take")


def _gaps_in_the_numbering(history: History) -> Iterator[Contradiction]:
    """Catalogs, verdicts and corrected readings are numbered from 1 in their folders."""
    for match in filter(None, map(_NUMBERED.fullmatch, sorted(history.stated))):
        path, folder, number = match[0], match[1], int(match[2])
        before = f"{folder}/{number - 1:04}.json"
        if number == 0 or path != f"{folder}/{number:04}.json":
            yield "files of the run's history are out of order", Case(f"{path} is misnumbered")
        elif number > 1 and before not in history.hashes:
            yield "files of the run's history are gone", Case(f"{before} is gone")


def _unrelated_runs(history: History) -> Iterator[Contradiction]:
    """Of two runs of any tracks, the later has the earlier as its parent or in its history."""
    own, earlier = history.manifest, {run.id for run in history.earlier_runs}
    for other in history.all_runs.values():
        are_related = other.id in earlier or follows(own, other.id) or follows(other, own.id)
        if max(own.format, other.format) > 1 and not are_related:
            clause = "two runs omit each other from their histories"
            yield clause, Case(f"omits {other.id}, which omits this run")


def _forgotten_files(history: History) -> Iterator[Contradiction]:
    """A kit only grows, so a stated history has all the evidence that an earlier run had."""
    for earlier in [*history.earlier_runs, *history.earlier_elsewhere] if history.is_stated else ():
        for path in sorted(earlier.files.keys() | earlier.history.keys()):
            if path not in history.stated and not path.startswith("expected/runs/"):
                clause = "the run's history omits files of an earlier run"
                yield clause, Case(f"omits {path}, which {earlier.id} has")


def _rearranged_judgments(history: History) -> Iterator[Contradiction]:
    """A run takes the catalog's files of judgments as they are, and their order can move a rank."""
    used = history.manifest.judgments
    if used != [file for file in history.catalog.judgments if file in used]:
        clause = "the catalog lists the judgments otherwise than the run"
        yield clause, Case(f"has {', '.join(file.path for file in used)}")
    in_use = {file.path for file in used}
    listings = Counter(file.path for batch in history.batches for file in batch.judgments)
    for file in used:
        # A correction that is taken back lists the first file again, in the place of another.
        if listings[file.path] > 1 and in_use.issuperset(file.replaces):
            yield "the catalog lists a file of judgments again", Case(f"has {file.path} again")


def _passed_over_verdicts(history: History, evaluation: Evaluation) -> Iterator[Contradiction]:
    """`publish` takes every file of verdicts, oldest first, and refuses an open question."""
    if not evaluation.questions or evaluation.errors:
        return
    if history.manifest.verdicts != verdict_paths(history.stated):
        clause = "the run does not take the kit's verdicts as they were given"
        yield clause, Case(f"has {', '.join(history.manifest.verdicts) or 'none'}")
    for question in sorted(evaluation.questions.keys() - history.run.verdicts.keys()):
        yield "questions count as failed without a verdict", Case(f"leaves {question} open")
