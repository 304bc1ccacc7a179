"""`yardstick-kit judge`."""

import shlex
import unicodedata
from pathlib import Path

import click

from yardstick_kit.authoring.judge.material import Material, pick_text_run
from yardstick_kit.authoring.judge.sitting import QUESTIONS, Sitting
from yardstick_kit.authoring.judge.votes import open_votes
from yardstick_kit.cli.options import kit_option, run_option, strict_option
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.kit import Kit, find_kit
from yardstick_kit.core.wording import counted
from yardstick_kit.present.serving import LOOPBACK, serve
from yardstick_kit.present.views.terminal import say, tell


def _label(ctx: click.Context, param: click.Parameter, value: str) -> str:
    """As the votes will be read back, so that a restart finds them."""
    if not value.strip():
        raise click.BadParameter("it is blank. Give a name or initials.")
    return unicodedata.normalize("NFC", " ".join(value.split()))


@click.command("judge")
@click.option(
    "--judge",
    "label",
    metavar="LABEL",
    required=True,
    callback=_label,
    help="Who is judging. It is saved with each vote.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    default="votes.jsonl",
    show_default=True,
    help="The JSONL file that votes are added to.",
)
@click.option(
    "--question",
    type=click.Choice(list(QUESTIONS), case_sensitive=False),
    default="faithfulness",
    show_default=True,
    help="Ask for faithfulness to the page, or for usefulness as training text.",
)
@click.option(
    "--system",
    "systems",
    metavar="SYSTEM",
    multiple=True,
    help="Compare only these systems; repeat for each. Default: all.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    default=0,
    help="The port on 127.0.0.1. Default: any free one.",
)
@kit_option
@run_option
@strict_option
def command(
    label: str,
    out: Path,
    question: str,
    systems: tuple[str, ...],
    port: int,
    kit_path: Path | None,
    run_id: str | None,
) -> None:
    """Compare a text run's outputs blind, in your browser.

    Shows a page and two outputs at a time. Each vote is saved at once, and the same command
    continues where you stopped. The default run is the kit's latest text run.

    \b
    Example:
      yardstick-kit judge --judge ada --out votes.jsonl
    """
    from yardstick_kit.present.judge.app import JudgeApp

    kit = find_kit(kit_path)
    _refuse_frozen_place(kit, out)
    run = pick_text_run(kit, run_id)
    material = Material(run, systems)
    if not material.shares_a_page():
        raise InputError(
            f"Run {run.id}: no PDF or image has outputs of two systems to compare. "
            "Add such documents, record another system, or name more with --system."
        )
    with open_votes(out, run.id) as votes:
        sitting = Sitting(material, votes, label, question)
        if identical := sitting.schedule.identical:
            tell(f"Left out {counted(identical, 'pair')} with the same text on both sides.")
        tell(f"Run {run.id} in {kit.label}. Votes go to {out}. Stop with Ctrl-C.")
        serve(JudgeApp(sitting), LOOPBACK, port, lambda url: say(f"Open {url}"))
    tell(f"Saved {counted(len(sitting.cast), 'new vote')}.")
    if sitting.schedule.done:
        tell(f"Rate them with: yardstick-kit elo {shlex.quote(str(out))}")


def _refuse_frozen_place(kit: Kit, out: Path) -> None:
    if kit.covers(out):
        raise InputError(
            f"{out}: lies among the kit's frozen files. Keep the votes elsewhere, "
            "and freeze them later with `yardstick-kit add --judgments`."
        )
