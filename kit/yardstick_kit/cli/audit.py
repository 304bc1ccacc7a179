"""`yardstick-kit audit`."""

import sys
from pathlib import Path

import click

from yardstick_kit.analysis.audit import audit_run
from yardstick_kit.check.verify import require_intact
from yardstick_kit.cli.options import json_option, kit_option, metric_option, run_option
from yardstick_kit.core.errors import EXIT_DIFFERS, EXIT_OK
from yardstick_kit.core.kit import find_kit
from yardstick_kit.core.run import pick_run
from yardstick_kit.present.views.audit import print_audit
from yardstick_kit.present.views.audit_json import audit_json
from yardstick_kit.present.views.terminal import print_json


@click.command("audit")
@kit_option
@run_option
@metric_option
@click.option("--all", "everything", is_flag=True, help="Every finding, case and table.")
@json_option
def command(
    kit_path: Path | None, run_id: str | None, metric: str | None, everything: bool, as_json: bool
) -> None:
    """Say how firm a ranking is, and what looks wrong in its evidence.

    Without --run, the latest extraction run, or the latest run if there is none. Findings do not
    change the exit code: it is 1 only if the published numbers do not reproduce, and 3 if a file
    is not as it was frozen.

    \b
    Examples:
      yardstick-kit audit --kit their-kit
      yardstick-kit audit --run text --all
      yardstick-kit audit --kit dp-bench --metric teds
    """
    kit = find_kit(kit_path)
    verification = require_intact(kit)
    audit = audit_run(pick_run(kit, run_id), metric=metric)
    if as_json:
        print_json({"kit": kit.label} | audit_json(audit))
    else:
        others = [run.id for run in verification.runs if run.id != audit.run.id]
        print_audit(audit, others, everything=everything)
    sys.exit(EXIT_OK if audit.reproduced else EXIT_DIFFERS)
