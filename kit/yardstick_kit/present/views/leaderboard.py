"""A leaderboard as terminal text, JSON, CSV or Markdown."""

from dataclasses import asdict
from typing import Any

import click

from yardstick_kit.analysis.by_field import FieldStanding
from yardstick_kit.analysis.disclosures import differing_setups
from yardstick_kit.analysis.leaderboard import Leaderboard
from yardstick_kit.analysis.uncertainty import uncertainty_json
from yardstick_kit.core.formats.results import Standing
from yardstick_kit.core.reporting import tell
from yardstick_kit.core.wording import counted
from yardstick_kit.present.table import Table
from yardstick_kit.present.views import leaderboard_tables as tables
from yardstick_kit.present.views.exports import csv_text, markdown_table, markdown_text
from yardstick_kit.present.views.fitting import fitted_fields, fitted_ranking, fitted_slices
from yardstick_kit.present.views.ratings import print_ratings, ratings_json
from yardstick_kit.present.views.runs import (
    describe_run,
    disclosure_lines,
    print_run_heading,
    provenance,
    run_json,
    standing_json,
    unranked_lines,
)
from yardstick_kit.present.views.terminal import say, say_wrapped, show_table

# Programs may read the CSV's columns by position, so later additions come last.
_LATER_COLUMNS = ("metrics", "perfect_documents", "cost_per_perfect", "repeats")


def print_leaderboard(board: Leaderboard, *, slices: bool = False) -> None:
    say(f"Kit: {board.run.kit.label}")
    print_run_heading(board.run, board.disclosures)
    if ratings := board.evaluation.ratings:
        say()
        print_ratings(ratings)
        for note in board.evaluation.notes[len(ratings.notes) :]:
            say(note)
        if tied := [f"{it.a} and {it.b}" for it in board.uncertainty.pairs if not it.distinct]:
            say_wrapped(f"Tied, once the tests are corrected for all pairs: {'; '.join(tied)}.")
    else:
        print_tables(board, slices=slices)


def print_tables(board: Leaderboard, *, slices: bool = False) -> None:
    """The ranking and the tables that go with it, without the run's heading."""
    if board.filters:
        say()
        say(f"  {_scope(board)}", bold=True)
    show_table(fitted_ranking(board), titled=False)
    for note in _notes(board):
        say_wrapped(note, " ")
    for table in _further_tables(board, slices, fitted=True):
        show_table(table)


def print_markdown(board: Leaderboard, *, slices: bool = False) -> None:
    run, ranking = board.run, tables.ranking_table(board)
    notes = [
        *([_scope(board)] if board.filters else []),
        describe_run(run.manifest),
        *provenance(run.manifest),
        *_notes(board),
        ranking.note,
    ]
    lines = [f"**{markdown_text(f'{run.id}: {run.manifest.title}')}**", ""]
    for disclosure in disclosure_lines(board.disclosures):
        lines += [f"> {markdown_text(disclosure)}", ""]
    lines += [*markdown_table(ranking), ""]
    lines += [*(f"- {markdown_text(note)}" for note in notes), f"- Digest `{run.digest}`"]
    for table in _further_tables(board, slices):
        lines += [
            "",
            f"**{table.title}**",
            "",
            *markdown_table(table),
            "",
            markdown_text(table.note),
        ]
    click.echo("\n".join(lines))


def print_csv(board: Leaderboard) -> None:
    """A row for each system or, by field, for each field and system. Disclosures go to stderr."""
    shared = {
        "run": board.run.id,
        "rules": board.run.manifest.rules,
        "slice": " ".join(map("=".join, board.filters)),
    }
    if board.fields is not None:
        rows = [row | shared for standing in board.fields for row in field_rows(board, standing)]
    else:
        rows = [_system_row(board, line, shared) for line in board.ranking]
        rows += [
            {"system": it.system, "name": board.run.names[it.system], "missing": len(it.missing)}
            | shared
            for it in board.evaluation.results.unranked
        ]
    click.echo(csv_text(rows), nl=False)
    for line in disclosure_lines(board.disclosures):
        tell(line)


def leaderboard_json(board: Leaderboard) -> dict[str, Any]:
    ratings = board.evaluation.ratings
    members = run_json(board.run, board.evaluation.results) | {
        "kit": board.run.kit.label,
        "metric": board.metric.name,
        "slice": [{"tag": tag, "value": value} for tag, value in board.filters],
        "documents": len(board.documents),
        "disclosures": [disclosure.as_json() for disclosure in board.disclosures],
        "ranking": [_line_json(board, line) for line in board.ranking],
        "uncertainty": None if ratings else uncertainty_json(board.uncertainty),
        "ties": [asdict(tie) for tie in board.ties],
        "preferences": ratings_json(ratings) if ratings else None,
        "notes": board.evaluation.notes,
    }
    if board.fields is not None:
        members["fields"] = [asdict(it) | {"behind": it.behind} for it in board.fields]
    return members


def flat_line_json(board: Leaderboard, line: Standing) -> dict[str, Any]:
    """A ranking's line with a member for each metric, for a table's row."""
    members = _line_json(board, line)
    return {name: value for name, value in members.items() if name != "metrics"} | line.metrics


def _line_json(board: Leaderboard, line: Standing) -> dict[str, Any]:
    members = standing_json(board.run, line)
    if facts := board.systems.get(line.system):
        members["low"], members["high"] = board.uncertainty.intervals[line.system]
        members["tied_with"] = board.uncertainty.tied_with(line.system)
        members |= asdict(facts.expense)
        members["perfect_documents"] = facts.perfect
        members["cost_per_perfect"] = facts.cost_per_perfect
        members["repeats"] = facts.repeats
    return members


def _system_row(board: Leaderboard, line: Standing, shared: dict[str, str]) -> dict[str, Any]:
    row = _line_json(board, line)
    later = {name: row.pop(name) for name in _LATER_COLUMNS if name in row}
    row["documents"] = len(board.documents)
    row["tied_with"] = " ".join(row.get("tied_with", ()))
    later["repeats"] = " ".join(map(str, later.get("repeats", ())))
    metrics: dict[str, Any] = later.pop("metrics")
    return row | shared | {"metric": board.metric.name} | later | metrics


def field_rows(board: Leaderboard, standing: FieldStanding) -> list[dict[str, Any]]:
    return [
        {
            "field": standing.field,
            "system": system,
            "name": board.run.names[system],
            "score": score,
            "correct": standing.correct[system],
            "scored": standing.scored[system],
            "best": system in standing.best,
            "behind": system in standing.behind,
            "p": standing.p.get(system),
        }
        for system, score in standing.scores.items()
    ]


def _further_tables(board: Leaderboard, slices: bool, *, fitted: bool = False) -> list[Table]:
    fields = fitted_fields(board) if fitted else tables.fields_table(board)
    further = [tables.metrics_table(board), fields, tables.ties_table(board)]
    if slices:
        further.append(fitted_slices(board) if fitted else tables.slices_table(board))
    return [table for table in further if table.rows]


def _notes(board: Leaderboard) -> list[str]:
    within = {document.id for document in board.documents} if board.filters else ()
    notes = unranked_lines(board.run, board.evaluation.results, within)
    if board.documents and board.uncertainty.documents < len(board.documents):
        notes.append(
            f"{board.metric.title} applies to {board.uncertainty.documents:,} of the "
            f"{counted(len(board.documents), 'document')}."
        )
    if board.fields == []:
        notes.append(f"The rules {board.run.manifest.rules} do not score by field.")
    return [*notes, *board.evaluation.notes, *differing_setups(board.run)]


def _scope(board: Leaderboard) -> str:
    return (
        f"Slice {' and '.join(map('='.join, board.filters))}: "
        f"{len(board.documents):,} of {counted(len(board.run.manifest.documents), 'document')}"
    )
