"""The manual's own commands and examples."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import click

from yardstick_kit import __version__
from yardstick_kit.cli import commands


def shell_blocks(page):
    return re.findall(
        r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def run_script(script, folder, program):
    path = f"{Path(program).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def every_command(group):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield name, command
        if isinstance(command, click.Group):
            yield from every_command(command)


def test_the_publishing_guide_leads_to_a_packed_signed_kit(repository, tmp_path, program, openssh):
    printed = run_script(
        "".join(shell_blocks(repository / "docs/publishing.md")), tmp_path, program
    )
    assert printed.splitlines()[-1] == (
        "REPRODUCED: the numbers of 2 runs follow from the evidence. "
        "Read the disclosure too. "
        "Established: checksums, a signature by publisher@example.com."
    )
    assert (tmp_path / "bake-off.zip").is_file()


def test_the_cross_check_prints_the_shipped_digests(repository, program, cli):
    printed = run_script(shell_blocks(repository / "REPRODUCE.md")[-1], repository, program)
    runs = cli("verify", "--kit", repository, "--json").json["runs"]
    assert sorted(line.split()[0] for line in printed.splitlines()) == sorted(
        r["digest"] for r in runs
    )


def test_the_python_examples(repository, monkeypatch):
    monkeypatch.chdir(repository)
    page = str(repository / "docs/python-api.md")
    outcome = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_every_command_has_help_with_an_example(cli):
    listing = cli("--help").out
    for name, command in every_command(commands):
        assert re.search(rf"Examples?:\n\s+yardstick-kit (import )?{name}\b", command.help), name
    assert all(f"  {name} " in listing for name in commands.list_commands(click.Context(commands)))
    assert cli("--version").out.split()[-1] == __version__


def test_links_between_pages_lead_somewhere(repository):
    for page in [*repository.glob("*.md"), *repository.glob("docs/*.md")]:
        prose = re.sub(
            r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL
        )
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
