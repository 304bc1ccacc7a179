import json
import shlex
import sys
from dataclasses import replace
from importlib import import_module

import msgspec
import pytest
from click.testing import CliRunner

from tests.kits import regenerate_checksums
from yardstick_kit.analysis.audit import audit_run, slices
from yardstick_kit.analysis.audit.inspection import Inspection
from yardstick_kit.analysis.audit.records import inspect_records
from yardstick_kit.analysis.audit.scoreboard import Scoreboard
from yardstick_kit.core.formats.record import Given
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.run import pick_run
from yardstick_kit.present.views.audit import print_audit
from yardstick_kit.present.views.audit_json import audit_json
from yardstick_scorer.metrics import Mean


def by_kind(audit):
    return {finding["kind"]: finding for finding in audit["findings"]}


@pytest.fixture(scope="module")
def planted(cli, planted_kit):
    return cli("audit", "--kit", planted_kit, "--json").json


@pytest.mark.parametrize(
    ("kind", "documents", "systems", "field"),
    [
        ("suspect_field", ["doc2"], [], "/total"),
        ("value_not_in_text", ["doc2"], [], "/total"),
        ("suspect_row", ["doc3"], [], "/items/+1"),
        ("null_in_key", ["doc4"], [], "/number"),
        ("invalid_key", ["doc5"], [], "/total"),
        ("answer_in_schema", ["doc6"], [], "/number"),
        ("empty_output", ["doc7"], ["flaky"], None),
        ("failed_output", ["doc8"], ["flaky"], None),
        ("output_is_key", ["doc2"], ["copier"], None),
        ("duplicate", ["twin"], [], None),
        ("several_takes", [], ["flaky"], None),
        ("left_out", [], ["hidden"], None),
        ("unknown_task", [], ["copier", "flaky", "honest"], None),
    ],
)
def test_each_planted_fault_is_found_and_nothing_beside_it(
    planted, kind, documents, systems, field
):
    finding = by_kind(planted)[kind]
    assert (finding["documents"], finding["systems"], finding["field"]) == (
        documents,
        systems,
        field,
    )


def test_accepting_the_majority_moves_ranks_but_no_published_number(planted):
    assert [line["system"] for line in planted["systems"]] == ["copier", "honest", "flaky"]
    moves = by_kind(planted)["suspect_field"]["moves"]
    assert moves == [{"system": "honest", "rank": 2, "new_rank": 1}]
    assert len(by_kind(planted)["model_labelled_key"]["documents"]) == 9


def test_findings_that_move_a_rank_come_first(planted):
    moving = [bool(finding["moves"]) for finding in planted["findings"]]
    assert moving[0] and not moving[-1] and moving == sorted(moving, reverse=True)


def test_failure_modes_by_system_and_field(planted):
    flaky = planted["systems"][2]["outcomes"]
    assert (flaky["missing_value"], flaky["invalid_schema"]) == (6, 6)
    total = next(line for line in planted["fields"] if line["field"] == "/total")
    assert total["outcomes"] == {"wrong_value": 2, "missing_value": 1}


def test_every_command_runs_and_shows_its_field(planted):
    for case in (case for finding in planted["findings"] for case in finding["cases"]):
        program, name, *arguments = shlex.split(case["command"])
        done = CliRunner().invoke(import_module(f"yardstick_kit.cli.{name}").command, arguments)
        assert (program, done.exit_code) == ("yardstick-kit", 0), done.output
        assert "--field" not in arguments or case["fields"][0] in done.output


def test_the_first_screen_is_short_and_all_adds_the_rest(cli, planted_kit):
    short, full = (cli("audit", "--kit", planted_kit, *more).out for more in ([], ["--all"]))
    assert "9 documents cannot tell it from" in " ".join(short.split())
    below_the_disclosures = short[short.index("Extraction track") :]
    assert len(below_the_disclosures.splitlines()) <= 46 and "Every pair" not in short
    assert "Every pair" in full and "give 4.5 where the key has 45" in full
    assert "\x1b" not in short + full
    assert short.count("leaves out 1 system") == 1 and "disclosure above (left_out)" in short
    assert short.count("one of several recordings") == 1


@pytest.mark.parametrize(("columns", "has_all"), [(80, False), (120, True)])
def test_a_narrow_terminal_keeps_each_system_on_one_line(
    planted_kit, capsys, monkeypatch, columns, has_all
):
    audit = audit_run(pick_run(Kit(planted_kit), None))
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_audit(audit, [], everything=False)
    shown = " ".join(capsys.readouterr().out.split())
    assert "2 <img src=x onerror=alert(1)> & 92.59" in shown
    assert ("6 of 9" in shown, "A wider window" not in shown) == (has_all, has_all)


def test_slices_are_tested_only_where_they_are_shown(planted_kit, monkeypatch):
    tested = []
    monkeypatch.setattr(slices, "uncertainty_of", lambda *arguments: tested.append(arguments))
    run = pick_run(Kit(planted_kit), None)
    first, *rest = run.manifest.documents
    documents = [msgspec.structs.replace(first, tags={"size": ["small"]}), *rest]
    counts = {it.id: {"a": {"m": 1} if it.id == first.id else {}} for it in documents}
    board = Scoreboard(run, Mean("m", "M", ""), "a", counts)
    parts = {part.tag: part for part in slices.slice_rankings(board, documents, None)}
    assert (parts["size"].documents, parts["file_type"].documents, tested) == (1, 0, [])
    parts["size"].uncertainty(), parts["size"].uncertainty()
    assert len(tested) == 1


def test_a_system_that_was_given_another_schema(planted_kit):
    run = pick_run(Kit(planted_kit), None)
    document = run.document("doc7")
    reply = run.reply(run.system("honest"), document)

    def kinds(schema):
        given = Given(document=document.sha256, schema=schema, instructions=None)
        found, record = Inspection(), msgspec.structs.replace(reply.record, given=given)
        inspect_records(found, run, document, [replace(reply, record=record)])
        return [note.kind for note in found.notes]

    assert kinds(run.manifest.files[document.schema]) == []
    assert kinds("0" * 64) == ["different_task"]
    assert kinds(None) == ["unknown_task"]


def test_instructions_matter_only_if_some_system_got_them(planted_kit):
    run = pick_run(Kit(planted_kit), None)
    document = run.document("doc7")
    document = msgspec.structs.replace(document, instructions=document.schema)
    reply, digest = run.reply(run.system("honest"), document), run.manifest.files[document.schema]

    def kinds(*instructions):
        tasks = (
            Given(document=document.sha256, schema=digest, instructions=i) for i in instructions
        )
        records = (msgspec.structs.replace(reply.record, given=given) for given in tasks)
        found = Inspection()
        inspect_records(found, run, document, [replace(reply, record=r) for r in records])
        return [note.kind for note in found.notes]

    assert kinds(None, None) == kinds(digest, digest) == []
    assert kinds(digest, None) == ["unknown_task"]


def test_workers_find_the_same(cli, planted_kit, planted):
    assert cli("audit", "--kit", planted_kit, "--json", env={"YARDSTICK_JOBS": "2"}).json == planted


def test_a_damaged_kit_is_not_audited(cli, kit):
    next(kit.glob("raw_outputs/hasty/*/doc1.output.*")).write_text("{}")
    done = cli("audit", "--kit", kit, code=3)
    assert "doc1.output" in done.err and not done.out


def test_numbers_that_do_not_reproduce_are_the_first_finding(cli, kit):
    path = next(kit.glob("expected/runs/*/results.json"))
    results = json.loads(path.read_text())
    results["scores"]["doc1"]["hasty"] = 1.0
    path.write_text(json.dumps(results))
    regenerate_checksums(kit)
    first = cli("audit", "--kit", kit, "--json", code=1).json["findings"][0]
    assert first["kind"] == "numbers_differ" and "explain hasty doc1" in first["command"]


def test_a_text_run(other_tracks_kit):
    audit = audit_json(audit_run(pick_run(Kit(other_tracks_kit), "text")))
    found = {kind: (f["systems"], f["documents"]) for kind, f in by_kind(audit).items()}
    assert found["padded_output"] == (["wordy"], ["page1"])
    assert found["empty_output"] == (["terse"], ["page2"])
    assert found["duplicate"] == ([], ["page0"])
    assert found["empty_answer"] == ([], ["blank"])
    assert found["unranked"] == (["partial"], [])
    assert "unstated_key" in found
    assert audit["empty_score"] == pytest.approx(1 / 5)
    tried = {other["change"]: other["kind"] for other in audit["sensitivity"]}
    assert (tried["By word"], tried["olmocr-2025"]) == ("weighting", "other_rules")
    assert tried["ignore-case"] == "rule_variant" and "olmocr-bench-2026" not in tried


def test_a_text_run_without_the_other_rule_sets_package(other_tracks_kit, monkeypatch):
    monkeypatch.setattr("yardstick_scorer.rules.olmocr.find_spec", lambda name: None)
    audit = audit_run(pick_run(Kit(other_tracks_kit), "text"))
    assert "olmocr-2025 was not tried on 5 documents" in audit.not_checked[0]


def test_a_preference_run(cli, other_tracks_kit):
    audit = cli("audit", "--kit", other_tracks_kit, "--run", "preference", "--json").json
    assert audit["summary"][0].startswith("a comes first, and leads every other system")
    assert [pair["distinct"] for pair in audit["uncertainty"]["pairs"]] == [True, True, False]
    assert all(line["low"] < line["score"] < line["high"] for line in audit["systems"])
