"""`yardstick-kit ranking`."""

from pathlib import Path

import click

from yardstick_kit.analysis.leaderboard import leaderboard
from yardstick_kit.check.verify import require_sound
from yardstick_kit.cli.options import json_option, kit_option, metric_option, run_option, tag_pairs
from yardstick_kit.cli.unreproduced import exit_if_differing
from yardstick_kit.core.kit import find_kit
from yardstick_kit.core.run import pick_run
from yardstick_kit.present.views import leaderboard as view
from yardstick_kit.present.views.terminal import print_json


@click.command("ranking")
@kit_option
@run_option
@click.option(
    "--slice",
    "slices",
    multiple=True,
    metavar="TAG=VALUE",
    callback=tag_pairs,
    help="Rank on these documents only. Several combine.",
)
@metric_option
@click.option("--by-field", is_flag=True, help="Add a table of who is best on which field.")
@click.option("--slices", "all_slices", is_flag=True, help="Add a table of every slice.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "json", "csv", "md"], case_sensitive=False),
    default="table",
)
@json_option
def command(
    kit_path: Path | None,
    run_id: str | None,
    slices: list[tuple[str, str]],
    metric: str | None,
    by_field: bool,
    all_slices: bool,
    form: str,
    as_json: bool,
) -> None:
    """Show a run's leaderboard, or a slice of it.

    Without --run, the latest extraction run, or the latest run if there is none.

    \b
    Examples:
      yardstick-kit ranking --slice file_type=pdf --slice language=de
      yardstick-kit ranking --run text --metric tables --format csv
    """
    run = require_sound(pick_run(find_kit(kit_path), run_id))
    board = leaderboard(run, slices, metric=metric, by_field=by_field)
    if as_json or form == "json":
        print_json(view.leaderboard_json(board))
    elif form == "csv":
        view.print_csv(board)
    elif form == "md":
        view.print_markdown(board, slices=all_slices)
    else:
        view.print_leaderboard(board, slices=all_slices)
    exit_if_differing(run, board.evaluation)
