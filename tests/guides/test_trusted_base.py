"""REPRODUCE.md's list of the code that a verdict rests on."""

import re
import subprocess
import sys

from tools.trusted_base import table

# These hold constants, exceptions and messages, or serve disclosures and other kinds of kit.
BESIDE_THE_VERDICT = re.compile(
    r"core/(catalog|choosing|errors|names|problems|reading|reporting|usage|wording)"
    r"|core/formats/(conversion|reading|verdicts)|check/verdicts|shared/(errors|limits)"
)


def lengths(text):
    return {path: int(lines) for path, lines in re.findall(r"\]\((\S+\.py)\) (\d+)", text)}


def test_the_stated_lengths_are_about_right(repository):
    stated = lengths((repository / "REPRODUCE.md").read_text(encoding="utf-8"))
    actual = lengths(table())
    assert stated.keys() == actual.keys()
    stale = [path for path in actual if abs(stated[path] - actual[path]) > 10]
    assert not stale, "Run python -m tools.trusted_base"


def test_a_plain_verdict_loads_no_other_checking_or_scoring_code(program, docubench_kit):
    command = [sys.executable, "-v", program, "reproduce", "--plain", "--kit", docubench_kit]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    names = re.findall(r"^import '(yardstick_(?:scorer|kit\.(?:check|core))\.[\w.]+)'", log, re.M)
    loaded = {name.partition(".")[2].replace(".", "/") for name in names}
    listed = set(re.findall(r"\[`([\w/]+?)(?:/__init__)?`\]", table()))
    empty_packages = {"core/formats", "rules", "shared", "shared/pairing"}
    assert listed <= loaded
    unlisted = loaded - listed - empty_packages
    assert {name for name in unlisted if not BESIDE_THE_VERDICT.fullmatch(name)} == set()


def test_the_plain_definitions_give_the_same_verdict(cli, docubench_kit):
    fast, plain = (
        cli("reproduce", "--kit", docubench_kit, "--json", *flag).json for flag in ([], ["--plain"])
    )
    assert plain["status"] == "reproduced"
    assert plain["runs"] == fast["runs"]
