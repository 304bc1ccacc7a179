"""Documents, systems and takes that a run does not use."""

import json
import shutil
import subprocess

import pytest

from tests.forging import FIRST_RUN, as_format_1, disclosed, edit_json, publish, reseal
from tests.kits import add_invoices, invoice, record_outputs, regenerate_checksums
from yardstick_kit import Kit


def record_again(kit):
    record_outputs(kit, "hasty", {f"doc{n}.json": invoice(n) for n in (1, 2, 3)}, "--again")


def test_what_is_added_later_was_not_left_out(kit):
    add_invoices(kit, [4])
    record_outputs(kit, "late", {f"doc{n}.json": invoice(n) for n in (1, 2, 3, 4)})
    record_outputs(kit, "hasty", {f"doc{n}.json": invoice(n) for n in (1, 2, 3, 4)}, "--again")
    assert disclosed(kit) == [{}]


def test_left_out_outlasts_a_later_full_run(unpublished, otherwise):
    kit = unpublished
    publish(kit, "first", "--without-document", "doc1", "--without-system", "careful")
    assert otherwise(kit, "left_out") == {"careful": 1, "hasty": 5 / 6}
    warnings = publish(kit, date="2026-01-07").err
    assert "1 document that this run takes back in: doc1" in warnings
    assert "--retire-system careful" in warnings
    first, second = disclosed(kit)
    assert "leaves out 1 system (careful) and 1 document (doc1)" in first["left_out"]["summary"]
    assert second == {}
    as_format_1(kit)
    assert "1 document (doc1)" in disclosed(kit)[0]["left_out"]["summary"]


def test_left_out_outlasts_the_catalog(cli, unpublished):
    kit = unpublished
    digest = publish(kit, "first", "--without-document", "doc3", "--json").json["digest"]
    (kit / "data/catalog/0002.json").unlink()
    regenerate_checksums(kit)
    assert "0002.json" in cli("reproduce", "--kit", kit, "--expect", digest, code=3).out
    as_format_1(kit)
    assert "1 document (doc3)" in disclosed(kit)[0]["left_out"]["summary"]


def test_what_is_retired_stays_out_and_disclosed(cli, kit):
    retiring = ("--retire-system", "careful", "--retire-document", "doc2", "--reason", "ended")
    cli("add", "--kit", kit, *retiring)
    run = publish(kit, "second", "--json", "--strict").json
    assert ([line["system"] for line in run["ranking"]], run["documents"]) == (["hasty"], 2)
    assert '2 retired (reason: "ended")' in run["disclosures"][0]["summary"]


def test_a_rival_unranked_by_dropping_a_record(kit):
    edit_json(kit / FIRST_RUN / "manifest.json", lambda m: m["systems"][0]["records"].pop("doc1"))
    regenerate_checksums(kit)
    found = [(it["kind"], it["cases"][0]["system"]) for it in Kit(kit).disclosures()]
    assert found == [("left_out", "careful"), ("partial_take", "careful")]
    assert "leaves out 1 output (by careful)" in Kit(kit).disclosures()[0]["summary"]


def test_several_takes_outlast_the_first_take(cli, unpublished, otherwise):
    kit = unpublished
    record_again(kit)
    publish(kit)
    assert "hasty (take 2 of 2)" in disclosed(kit)[0]["several_takes"]["summary"]
    assert otherwise(kit, "several_takes") == {"careful": 1, "hasty": 5 / 6}
    shutil.rmtree(kit / "raw_outputs/hasty/1")
    regenerate_checksums(kit)
    assert "part of the history" in cli("reproduce", "--kit", kit, code=3).out
    as_format_1(kit)
    assert "no longer has the others" in disclosed(kit)[0]["several_takes"]["summary"]


def test_a_sibling_run_cannot_be_deleted(cli, kit):
    publish(kit, "unwelcome")
    publish(kit, "welcome", "--parent", "first")
    shutil.rmtree(kit / "expected/runs/2026-01-06-unwelcome")
    regenerate_checksums(kit)
    assert "unwelcome/results.json" in cli("verify", "--kit", kit, code=3).out


def test_a_signature_covers_the_first_take(cli, unpublished, tmp_path, openssh):
    kit, key = unpublished, tmp_path / "publisher"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    record_again(kit)
    publish(kit, "first", "--sign", key)
    assert list(disclosed(kit, "--signers", f"{key}.pub")[0]) == ["several_takes"]
    shutil.rmtree(kit / "raw_outputs/hasty/1")
    reseal(kit, "expected/runs/2026-01-06-first")
    assert "digest.sig" in cli("reproduce", "--kit", kit, "--signers", f"{key}.pub", code=3).out


def test_a_run_that_disowns_the_one_before(kit):
    publish(kit, "second", "--rules", "docubench-0.1")
    manifest = kit / "expected/runs/2026-01-06-second/manifest.json"
    edit_json(manifest, lambda it: it.update(parent=None))
    regenerate_checksums(kit)
    assert "two runs omit each other" in disclosed(kit)[1]["inconsistent_record"]["summary"]


def test_a_gap_in_the_numbered_files(cli, kit):
    record_outputs(kit, "boxed", {f"doc{n}.json": {"a": {}, "b": invoice(n)} for n in (1, 2, 3)})
    for pointer in ("/a", "/b"):
        cli("record", "boxed", "--kit", kit, "--pointer", pointer, "--reason", "a try")
    (kit / "raw_outputs/boxed/1/readings/0001.json").unlink()
    regenerate_checksums(kit)
    publish(kit)
    (case,) = disclosed(kit)[1]["inconsistent_record"]["cases"]
    assert case["note"] == "raw_outputs/boxed/1/readings/0001.json is gone"


@pytest.mark.parametrize("folder", ["0", "01", "old"])
def test_a_take_that_was_moved_aside(unpublished, folder):
    takes = unpublished / "raw_outputs/careful"
    shutil.copytree(takes / "1", takes / folder)
    (takes / "1/doc1.output.json").write_text("{}")
    regenerate_checksums(unpublished)
    publish(unpublished)
    summary = disclosed(unpublished)[0]["inconsistent_record"]["summary"]
    assert "outputs or records belong to no take (6 cases)" in summary


def test_a_rival_whose_records_were_deleted(unpublished):
    for record in (unpublished / "raw_outputs/careful/1").glob("*.record.json"):
        record.unlink()
    regenerate_checksums(unpublished)
    publish(unpublished)
    assert [case["note"] for case in disclosed(unpublished)[0]["inconsistent_record"]["cases"]] == [
        f"raw_outputs/careful/1/doc{n}.output.json belongs to no take" for n in (1, 2, 3)
    ]


@pytest.mark.parametrize(("numbers", "left_out"), [((1, 2, 3), ["doc2", "doc3"]), ((1,), [])])
def test_an_export_that_was_recorded_in_part(cli, unpublished, tmp_path, numbers, left_out):
    answers = {1: invoice(1) | {"total": 0}, 2: invoice(2), 3: invoice(3)}
    export = tmp_path / "rival.jsonl"
    export.write_text("\n".join(json.dumps({"id": f"doc{n}"} | answers[n]) for n in numbers))
    cli("record", "rival", "--kit", unpublished, "--from", export, "--limit", 1)
    publish(unpublished)
    cases = disclosed(unpublished)[0].get("left_out", {"cases": []})["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [("rival", it) for it in left_out]
