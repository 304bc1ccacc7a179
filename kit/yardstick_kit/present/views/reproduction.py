"""What `reproduce` shows: each ranking twice, what differs, and a one-line verdict."""

from collections import Counter
from dataclasses import asdict
from typing import Any
from weakref import WeakKeyDictionary

from yardstick_kit.analysis.disclosures import Disclosure, differing_setups, disclosures_of
from yardstick_kit.check.reproduce import Reproduction, RescoredRun
from yardstick_kit.check.verdicts import OnRecord, on_record
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.registry import plug_in_of
from yardstick_kit.core.run import results_path, superseded
from yardstick_kit.core.wording import counted, shown_figure
from yardstick_kit.present.table import Table
from yardstick_kit.present.views.integrity import (
    corrupt_verdict,
    established,
    print_checked,
    print_faults,
    verification_json,
    withheld,
)
from yardstick_kit.present.views.runs import (
    beside_the_score,
    print_disclosures,
    print_run_heading,
    print_unranked,
    run_json,
)
from yardstick_kit.present.views.terminal import print_table, say

_DIFFERENCES_SHOWN = 60

_disclosed: WeakKeyDictionary[RescoredRun, list[Disclosure]] = WeakKeyDictionary()


def print_reproduction(reproduction: Reproduction, *, everything: bool = False) -> None:
    """A run that a later one follows takes one line, unless it differs or `everything` is set."""
    print_checked(reproduction.verification)
    runs = () if everything else (rescored.run for rescored in reproduction.runs)
    older = superseded(runs, reproduction.verification.anchors.announced)
    folded = [it for it in reproduction.runs if it.run.id in older and not it.differences]
    if folded:
        say("Superseded runs (--all shows their tables):")
    for rescored in folded:
        say(f"  {rescored.run.id}: same as published, digest {rescored.run.digest}")
        print_disclosures(_disclosures(rescored), "    ")
    for rescored in reproduction.runs:
        if rescored not in folded:
            _print_run(rescored, everything)
    for run_id, message in reproduction.unscored.items():
        say()
        say(f"{run_id} was not rescored. {message}", colour="yellow")
    print_faults(reproduction.faults)
    say()
    say(verdict(reproduction), bold=True, colour="red" if reproduction.exit_code else "green")


def verdict(reproduction: Reproduction) -> str:
    verification = reproduction.verification
    if reproduction.faults:
        return corrupt_verdict(verification, reproduction.faults)
    if differing := [rescored.run.id for rescored in reproduction.runs if rescored.differences]:
        return (
            f"DIFFERS: the published numbers of {', '.join(differing)} do not follow from the "
            f"evidence ({counted(len(reproduction.problems), 'difference')}{_whose(reproduction)})."
            f"{_grounds(reproduction)}{withheld(verification)}"
        )
    followed = f"the numbers of {counted(len(reproduction.runs), 'run')} follow from the evidence"
    if reproduction.unscored:
        return (
            f"INCOMPLETE: {followed}, but {listed(list(reproduction.unscored))} was not rescored."
        )
    if any(rescored.run.published.decimals is not None for rescored in reproduction.runs):
        followed += ", at the precision at which they were printed"
    return f"REPRODUCED: {followed}.{_grounds(reproduction)} {established(verification)}"


def side_by_side(rescored: RescoredRun) -> Table:
    """The published ranking beside the recomputed one. "Rank" is the published rank."""
    run, metrics = rescored.run, rescored.evaluation.metrics
    published = {line.system: line for line in run.published.ranking}
    recomputed = {line.system: line for line in rescored.evaluation.results.ranking}
    systems = list(published | recomputed)
    differing = {problem.system for problem in rescored.differences}
    columns = {
        "Rank": [str(published[s].rank) if s in published else "-" for s in systems],
        "System": [run.names.get(system, system) for system in systems],
    }
    for header, lines in (("Published", published), ("Recomputed", recomputed)):
        scores = (lines[system].score if system in lines else None for system in systems)
        columns[header] = [shown_figure(metrics[0], score) for score in scores]
    columns["Check"] = ["differs" if system in differing else "same" for system in systems]
    if published.keys() == recomputed.keys():
        columns |= beside_the_score([recomputed[system] for system in systems])
        copied = {name for line in published.values() for name in line.metrics}
        copied |= {quoted.metric for quoted in run.published.quoted}
        for metric in metrics[1:]:
            if run.manifest.numbers_from and metric.name in copied:
                figures = (recomputed[system].metrics[metric.name] for system in systems)
                columns[metric.title] = [shown_figure(metric, figure) for figure in figures]
    return Table.of_columns("Ranking", compared(rescored), columns, ("System", "Check"))


def compared(rescored: RescoredRun) -> str:
    """A sentence on which published numbers were compared, and how closely."""
    published, tolerance = rescored.run.published, rescored.run.manifest.tolerance
    metrics = {name for line in published.ranking for name in line.metrics}
    parts = [f"the ranking{f' in {len(metrics)} metrics' if len(metrics) > 1 else ''}"]
    amounts = {
        "quoted figure": len(published.quoted),
        "slice": len(published.slices),
        "document score": sum(map(len, published.scores.values())),
    }
    parts += [counted(amount, noun) for noun, amount in amounts.items() if amount]
    if published.decisions:
        parts.append("their decisions")
    closeness = f"within {tolerance:g}" if tolerance else "exactly"
    if published.decimals is not None:
        step = 10.0**-published.decimals * (100 if rescored.evaluation.metrics[0].is_share else 1)
        closeness = f"at the precision at which they were printed, in steps of {step:g}"
    elif any(quoted.decimals is not None for quoted in published.quoted):
        closeness += ", and rounded figures at their printed precision"
    totals_only = rescored.run.manifest.documents and not published.scores
    return f"Compared {closeness}: {', '.join(parts)}." + (
        " No document scores were published." if totals_only else ""
    )


def extent_of_differences(rescored: RescoredRun) -> list[str]:
    """Sentences on how many document scores differ, whether a rank moves, and the cause."""
    run = rescored.run
    outputs = Counter(it.system or "" for it in rescored.differences if it.document)
    sentences = []
    if outputs:
        total = sum(map(len, run.published.scores.values()))
        whose = listed(
            [
                f"{count:,} of {run.names.get(system, system)}"
                for system, count in outputs.most_common()
            ]
        )
        sentences.append(f"{outputs.total():,} of {total:,} document scores differ: {whose}.")
    recomputed = {line.system: line.rank for line in rescored.evaluation.results.ranking}
    moves = [
        f"{run.names.get(line.system, line.system)} from {line.rank} "
        f"to {recomputed.get(line.system, 'unranked')}"
        for line in run.published.ranking
        if line.rank != recomputed.get(line.system)
    ]
    sentences.append(f"Ranks move: {listed(moves)}." if moves else "No rank moves.")
    if run.checked:
        sentences.append("The files are as they were frozen, and they do not show the cause.")
    return sentences


def reproduction_json(reproduction: Reproduction) -> dict[str, Any]:
    verified = verification_json(reproduction.verification)
    rescored = {it.run.id: _rescored_json(it) for it in reproduction.runs}
    return verified | {
        "status": reproduction.status,
        "verdict": verdict(reproduction),
        "plain": reproduction.plain,
        "problems": [asdict(problem) for problem in reproduction.problems],
        "runs": [
            facts | rescored[facts["id"]] for facts in verified["runs"] if facts["id"] in rescored
        ],
        "unscored": [{"run": run, "message": text} for run, text in reproduction.unscored.items()],
    }


def _print_run(rescored: RescoredRun, everything: bool) -> None:
    run, table = rescored.run, side_by_side(rescored)
    print_run_heading(run, _disclosures(rescored))
    print_table(table.headers, table.rows, right=table.numbers)
    print_unranked(run, rescored.evaluation.results)
    for note in (table.note, *_notes(rescored)):
        say(f"  {note}")
    if not rescored.differences:
        return
    say()
    say(f"  Differences from {results_path(run.id)}", bold=True)
    shown = rescored.differences if everything else rescored.differences[:_DIFFERENCES_SHOWN]
    for problem in shown:
        source = "" if problem.path == results_path(run.id) else f", from {problem.path}"
        say(f"    {problem.message}{source}")
    if hidden := len(rescored.differences) - len(shown):
        say(f"    and {hidden:,} more, which --all lists")
    say(f"  {' '.join(extent_of_differences(rescored))}")


def _disclosures(rescored: RescoredRun) -> list[Disclosure]:
    """Found once for each run, since finding them may rescore it."""
    if rescored not in _disclosed:
        _disclosed[rescored] = disclosures_of(rescored.run, rescored.evaluation)
    return _disclosed[rescored]


def _notes(rescored: RescoredRun) -> list[str]:
    return [*rescored.evaluation.notes, *differing_setups(rescored.run)]


def _whose(reproduction: Reproduction) -> str:
    names = {
        rescored.run.names.get(problem.system, problem.system): None
        for rescored in reproduction.runs
        for problem in rescored.differences
        if problem.system
    }
    return f", in {listed(list(names), 4)}" if names else ""


def _on_record(rescored: RescoredRun) -> OnRecord:
    evaluation = rescored.evaluation
    return on_record(rescored.run, () if evaluation.errors else evaluation.questions)


def _grounds(reproduction: Reproduction) -> str:
    """What a reader must know of how the numbers were recomputed."""
    manifests = [rescored.run.manifest for rescored in reproduction.runs]
    sentences = [
        f" The rules {manifest.rules} come from the plug-in {plug_in}."
        for manifest in manifests
        if (plug_in := plug_in_of(manifest.track, manifest.rules))
    ]
    if taken := {question for it in reproduction.runs for question in _on_record(it).deciding}:
        sentences.append(f" Taken on record, not recomputed: {counted(len(taken), 'decision')}.")
    if disclosed := sum(len(_disclosures(rescored)) for rescored in reproduction.runs):
        what = "disclosure" if disclosed == 1 else f"{disclosed:,} disclosures"
        sentences.append(f" Read the {what} too.")
    if reproduction.plain:
        sentences.append(" Only the plain definitions were used.")
    return "".join(dict.fromkeys(sentences))


def _rescored_json(rescored: RescoredRun) -> dict[str, Any]:
    """`score` and `metrics` are the recomputed ones, with the published ones beside them."""
    members = run_json(rescored.run, rescored.evaluation.results)
    published = {line.system: line for line in rescored.run.published.ranking}
    for line in members["ranking"]:
        was = published.get(line["system"])
        line["published"] = was.score if was else None
        line["published_metrics"] = was.metrics if was else {}
    return members | {
        "compared": compared(rescored),
        "disclosures": [disclosure.as_json() for disclosure in _disclosures(rescored)],
        "on_record": _on_record(rescored).as_json(),
        "notes": _notes(rescored),
    }
