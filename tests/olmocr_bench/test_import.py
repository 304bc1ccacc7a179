import csv
import json

import pymupdf
import pytest

from tests.kits import write_files
from tests.recording.helpers import python
from yardstick_kit.authoring.importers.olmocr_bench.numbers import read_numbers
from yardstick_kit.check.scoring import decide
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.kit import find_kit
from yardstick_kit.core.run import pick_run


def pdf(*pages):
    document = pymupdf.open()
    for words in pages:
        document.new_page(width=300, height=100).insert_text((20, 50), words)
    return document.tobytes()


def lines(*tests):
    return "\r\n".join(map(json.dumps, tests))


def present(name, page, text):
    return {"pdf": name, "page": page, "id": text, "type": "present", "text": text}


@pytest.fixture
def source(tmp_path):
    """`steady` scores 1. `shaky` passes `tides` in one repeat of two, and `absent` lacks a page."""
    outputs = {
        "log_pg1": "Harbour dues paid",
        "log_pg2": "Second page here",
        "a/tide_pg1": "Tides.",
    }
    files = {
        "pdfs/log.pdf": pdf("Harbour dues", "Second page"),
        "pdfs/a/tide.pdf": pdf("Tides"),
        "logs.jsonl": lines(present("log.pdf", 1, "Harbour"), present("log.pdf", 2, "Second")),
        "tides.jsonl": lines(present("a/tide.pdf", 1, "Tides")),
        "shaky/a/tide_pg1_repeat2.md": "Nothing of the kind",
        "absent/log_pg1_repeat1.md": "Harbour dues paid",
    }
    for system in ("steady", "shaky"):
        files |= {f"{system}/{page}_repeat1.md": text for page, text in outputs.items()}
    return write_files(tmp_path / "source" / "bench_data", files).parent


def scores(cli, kit):
    ranking = cli("reproduce", "--kit", kit, "--json").json["runs"][-1]["ranking"]
    return {line["system"]: line["metrics"] for line in ranking}


def test_the_sample_gives_every_verdict_and_figure(cli, shared_data, olmocr_bench_kit):
    sample, kit = shared_data / "leaderboards" / "olmocr-bench", olmocr_bench_kit
    assert "12 decisions taken on record" in cli("reproduce", "--kit", kit).out
    run = pick_run(find_kit(kit), None)
    ours = {
        (system, decision.subject): bool(decision.score)
        for document in run.manifest.documents
        for system, _, result in decide(run, document)
        for decision in result.decisions()
    }
    rows = csv.DictReader((sample / "verdicts.csv").read_text().splitlines())
    assert ours == {(row["system"], row["test_id"]): row["passed"] == "true" for row in rows}
    assert len(ours) == 480 and len(run.published.quoted) >= 40


def test_repeats_gaps_and_pages_of_longer_pdfs(cli, source, tmp_path):
    kit = tmp_path / "kit"
    warned = cli("import", "olmocr-bench", source, "--kit", kit).err
    assert "absent is not ranked, since it has no output for 2 pages: a/tide.pdf, log.pdf" in warned
    reader = "import pymupdf\nprint(*(page.get_text() for page in pymupdf.open(sys.argv[1])))"
    command = [part.replace("-Sc", "-c") for part in python(reader, "{document}")]
    cli("record", "own", "--kit", kit, "--track", "text", *command)
    assert (kit / "raw_outputs/own/1/log-page-2.output.txt").read_text().strip() == "Second page"
    cli("publish", "--kit", kit, "--name", "second")
    found = scores(cli, kit)
    overall = {system: metrics["overall"] for system, metrics in found.items()}
    assert overall == pytest.approx({"own": 1, "steady": 1, "shaky": 2 / 3})
    assert found["shaky"]["present"] == pytest.approx(2.5 / 3)


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("Model;Tides;Base;Overall\nSteady;100;100,0;100,0\nShaky;0;100;66,7 ± 9\n", 0),
        ("system,overall\nshaky,66.67%\n", 0),
        ("system,overall\nshaky,66.6\n", 1),
        ("system,overall\nshaky,66.7\nsteady,100\n", 0),
        ("system,overall\nshaky,66.6\nsteady,100\n", 1),
        ("system,logs,overall\nshaky,99.9,67\nsteady,,100\n", 1),
    ],
)
def test_quoted_figures_are_checked_as_printed(cli, source, tmp_path, table, code):
    numbers = write_files(tmp_path, {"numbers.csv": table}) / "numbers.csv"
    cli(
        "import",
        "olmocr-bench",
        source / "bench_data",
        "--kit",
        tmp_path / "k",
        "--numbers",
        numbers,
    )
    cli("reproduce", "--kit", tmp_path / "k", code=code)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"mine": 75.50}'),
        ("a.json", '{"mine": {"overall": 0.7550}}'),
        ("a.md", "Results\n\n| Model | Overall |\n|---|--:|\n| **Mine** | **75.50 ± 1.1** |\n"),
    ],
)
def test_a_figure_keeps_its_trailing_zero(tmp_path, name, text):
    published = read_numbers(write_files(tmp_path, {name: text}) / name, {"mine": True}, ())
    assert (published.totals, published.decimals) == ({"mine": {"overall": 0.755}}, 4)


def test_what_is_no_figure_is_refused(tmp_path):
    table = write_files(tmp_path, {"a.csv": "system,overall\nmine,high\n"}) / "a.csv"
    with pytest.raises(InputError, match="line 2, column overall: 'high' is no score"):
        read_numbers(table, {"mine": True}, ())


def test_tests_for_ones_own_pages(cli, tmp_path):
    tests = [{"id": "title", "type": "present", "text": "Tides"}, {"id": "b", "type": "baseline"}]
    files = {"docs/a.pdf": pdf("Tides"), "keys/a.jsonl": lines(*tests), "out/a.md": "Rivers flow"}
    write_files(tmp_path, files)
    cli("init", "kit", cwd=tmp_path)
    cli("add", "--kit", "kit", "--documents", "docs", "--keys", "keys", cwd=tmp_path)
    cli("record", "mine", "--kit", "kit", "--from", "out", cwd=tmp_path)
    cli("publish", "--kit", "kit", cwd=tmp_path)
    assert scores(cli, tmp_path / "kit")["mine"]["overall"] == 0.5
    rules = ("--rules", "olmocr-bench-2026", "--json")
    found = cli("align", "keys/a.jsonl", "out/a.md", *rules, cwd=tmp_path).json["tests"]
    assert [(test["id"], test["passed"]) for test in found] == [("title", False), ("b", True)]


@pytest.mark.parametrize(("third", "is_taken"), [("$x^{2}$", True), ("no formula", False)])
def test_a_row_for_all_repeats_counts_only_where_it_settles_them(cli, tmp_path, third, is_taken):
    files = {
        "pdfs/a.pdf": pdf("x"),
        "maths.jsonl": lines({"pdf": "a.pdf", "page": 1, "id": "m", "type": "math", "math": "x^2"}),
        "verdicts.csv": f"system,test_id,passed\nmine,m,{is_taken}",
    }
    for number, text in enumerate(("$x^{2}$", "no formula", third), start=1):
        files[f"mine/a_pg1_repeat{number}.md"] = text
    source, kit = write_files(tmp_path / "source", files), tmp_path / "kit"
    said = cli(
        "import", "olmocr-bench", source, "--kit", kit, "--verdicts", source / "verdicts.csv"
    )
    assert (kit / "expected/runs").exists() is is_taken
    assert ("1 open question" in said.err) is not is_taken
