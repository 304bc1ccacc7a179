"""Ways to put the weaker system first that change no key, rule or output."""

import json
import shutil

import pytest

from tests.forging import disclosed, edit_json, publish
from tests.kits import (
    SCHEMA,
    add_invoices,
    invoice,
    record_outputs,
    regenerate_checksums,
    write_files,
)

RIGHT = {f"doc{n}.json": invoice(n) for n in (1, 2, 3)}


def test_a_rival_whose_recording_was_stopped(cli, kit, otherwise):
    record_outputs(kit, "rival", RIGHT, "--limit", "2")
    record_outputs(kit, "poor", {"doc1.json": {}})
    record_outputs(kit, "brief", {"doc3.json": invoice(3)})
    publish(kit)
    (found,) = disclosed(kit)[1].values()
    assert "rival has no record for 1 document, and would take rank 1" in found["summary"]
    assert [case["system"] for case in found["cases"]] == ["brief", "rival"]
    assert otherwise(kit, "partial_take")["rival"] == 1
    shown = " ".join(cli("audit", "--kit", kit).out.split())
    assert "On the 2 documents that rival has, rival would take rank 1 with 100.00" in shown


def test_a_rival_that_is_not_run_on_a_new_document(kit):
    add_invoices(kit, [4])
    record_outputs(kit, "hasty", {"doc4.json": invoice(4)})
    publish(kit)
    assert "careful has no record for 1 document" in disclosed(kit)[1]["partial_take"]["summary"]


def test_a_rival_that_would_share_the_first_rank(unpublished):
    kit = unpublished
    shutil.rmtree(kit / "raw_outputs/hasty")
    regenerate_checksums(kit)
    record_outputs(kit, "rival", RIGHT, "--limit", "2")
    publish(kit)
    assert "would take rank 1" in disclosed(kit)[0]["partial_take"]["summary"]


def add_a_fourth(kit, carefuls_answer):
    add_invoices(kit, [4])
    record_outputs(kit, "hasty", {"doc4.json": invoice(4)})
    record_outputs(kit, "careful", {"doc4.json": carefuls_answer})


def test_added_documents_that_change_the_order(kit, otherwise):
    add_a_fourth(kit, {})
    publish(kit)
    publish(kit, "third")
    first, second, third = disclosed(kit)
    assert (first, second) == ({}, third)
    assert "favours hasty (83.33 to 87.50, rank 2 to 1)" in second["added_later"]["summary"]
    assert otherwise(kit, "added_later") == {"careful": 1, "hasty": 5 / 6}


def test_added_documents_before_the_first_run(unpublished):
    add_a_fourth(unpublished, {})
    publish(unpublished)
    assert [case["document"] for case in disclosed(unpublished)[0]["added_later"]["cases"]] == [
        "doc4"
    ]


def test_added_documents_that_keep_the_order(kit):
    add_a_fourth(kit, invoice(4))
    publish(kit)
    assert disclosed(kit) == [{}, {}]


@pytest.mark.parametrize(("wins", "kinds"), [(1, []), (30, ["added_later"])])
def test_added_votes(cli, tmp_path, wins, kinds):
    kit = tmp_path / "kit"
    cli("init", kit)
    for name, winners in (("first", ["left"] * 5 + ["right"] * 15), ("second", ["left"] * wins)):
        rows = "".join(f"{name}{n},x,y,{winner}\n" for n, winner in enumerate(winners))
        write_files(tmp_path, {f"{name}.csv": f"document,left,right,winner\n{rows}"})
        cli("add", "--kit", kit, "--judgments", tmp_path / f"{name}.csv")
        publish(kit, name, "--rules", "bradley-terry")
    found = disclosed(kit)[1]
    assert list(found) == kinds
    for it in found.values():
        assert "gained 30 votes, and so another order. That favours x." in it["summary"]


def add_a_twin(cli, kit, key, schema):
    folder = write_files(
        kit.parent, {"keys/twin.json": json.dumps(key, sort_keys=True), "schema.json": schema}
    )
    shutil.copy(kit / "data/documents/doc1.txt", folder / "twin.txt")
    cli(
        *("add", "--kit", kit, "--documents", folder / "twin.txt"),
        *("--keys", folder / "keys", "--schemas", folder / "schema.json"),
    )
    record_outputs(kit, "hasty", {"twin.json": key})
    record_outputs(kit, "careful", {"twin.json": {}})
    publish(kit)


def test_a_document_that_is_asked_something_else_is_no_copy(cli, unpublished):
    schema = {"type": "object", "properties": {"language": {"type": "string"}}}
    add_a_twin(cli, unpublished, {"language": "English"}, schema)
    assert "counted_twice" not in disclosed(unpublished)[0]


@pytest.mark.parametrize(
    ("key", "schema"),
    [
        (invoice(1), SCHEMA | {"title": "Twin"}),
        (invoice(1) | {"unscored": None}, SCHEMA),
        (invoice(1) | {"unscored": None}, SCHEMA | {"title": "Twin"}),
    ],
    ids=["with its key", "with its schema", "with most of its key"],
)
def test_a_document_under_a_second_name(cli, unpublished, otherwise, key, schema):
    kit = unpublished
    add_a_twin(cli, kit, key, schema)
    summary = disclosed(kit)[0]["counted_twice"]["summary"]
    assert "1 document more than once, also as twin. That favours hasty" in summary
    assert otherwise(kit, "counted_twice") == {"careful": 1, "hasty": 5 / 6}


@pytest.mark.parametrize(
    ("outputs", "options"),
    [
        (RIGHT, ("--pointer", "/number")),
        (RIGHT, ("--unwrap", "number")),
        ({name: {"result": it} for name, it in RIGHT.items()}, ()),
    ],
)
def test_a_rival_that_is_misread_from_the_start(kit, outputs, options):
    record_outputs(kit, "rival", outputs, *options)
    record_outputs(kit, "poor", dict.fromkeys(RIGHT, invoice(9) | {"items": []}))
    publish(kit)
    (found,) = disclosed(kit)[1].values()
    assert found["kind"] == "misread_output"
    assert {case["system"] for case in found["cases"]} == {"rival"}


@pytest.mark.parametrize(
    ("mapping", "kinds"),
    [
        ({"No": "number"}, []),
        ({"No": "number", "total": None}, ["misread_output"]),
        ({"No": "total", "total": "number"}, ["misread_output"]),
    ],
)
def test_a_mapping_that_takes_a_column_from_its_field(cli, kit, tmp_path, mapping, kinds):
    rows = "".join(f"doc{n},INV-{n},{n + 2.5}\n" for n in (1, 2, 3))
    write_files(tmp_path, {"rival.csv": f"id,No,total\n{rows}", "map.json": mapping})
    export = ("--from", tmp_path / "rival.csv", "--map", tmp_path / "map.json")
    cli("record", "rival", "--kit", kit, *export)
    publish(kit)
    assert list(disclosed(kit)[1]) == kinds


def test_copied_numbers_that_are_rounded_into_a_tie(kit, tmp_path):
    for name, scores in (("fine", (100, 83)), ("rough", (1, 1))):
        write_files(tmp_path, {"n.csv": "system,score\ncareful,{}\nhasty,{}\n".format(*scores)})
        publish(kit, name, "--numbers", tmp_path / "n.csv", "--numbers-from", "us")
    _, fine, rough = disclosed(kit)
    assert fine == {}
    assert "gives hasty rank 1 for 2" in rough["rounded_rank"]["summary"]


@pytest.mark.parametrize(
    ("names", "clause"),
    [
        ({"ours": "Theirs", "theirs": "Ours"}, "shown under the id of another (2 cases)"),
        ({"ours": "c\N{CYRILLIC SMALL LETTER A}reful"}, "share the display name"),
    ],
)
def test_a_name_that_passes_for_another_systems(kit, names, clause):
    for system, name in names.items():
        record_outputs(kit, system, RIGHT, "--name", name)
    publish(kit)
    assert clause in disclosed(kit)[1]["inconsistent_record"]["summary"]


def test_a_rival_that_is_listed_without_its_records(kit):
    publish(kit)
    second = kit / "expected/runs/2026-01-06-second/manifest.json"
    edit_json(second, lambda run: run["systems"][0].update(records={}))
    regenerate_checksums(kit)
    cases = disclosed(kit, code=1)[1]["left_out"]["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [
        ("careful", f"doc{n}") for n in (1, 2, 3)
    ]
