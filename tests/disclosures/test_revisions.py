"""Keys, schemas, judgments and rules that change once outputs exist."""

import json
import shutil

import pytest

from tests.forging import as_format_1, disclosed, edit_json, publish
from tests.kits import SCHEMA, invoice, record_outputs, regenerate_checksums, write_files


def revise_for_hasty(cli, kit):
    keys = write_files(
        kit.parent / "fixed", {f"doc{n}.json": invoice(n) | {"total": 0} for n in (1, 2)}
    )
    cli("add", "--kit", kit, "--keys", keys, "--reason", "typo")


def test_the_shipped_and_imported_runs_have_none(repository, docubench_kit):
    assert disclosed(docubench_kit) == [{}]
    assert disclosed(repository, "--run", "2026-12-25-extraction-1") == [{}]


def test_claudes_outputs_as_keys(cli, docubench_kit, shared_data, tmp_path):
    kit = shutil.copytree(docubench_kit, tmp_path / "kit")
    scores = json.loads(next(kit.glob("expected/runs/*/results.json")).read_bytes())["scores"]
    outputs = {
        document: json.loads((kit / f"raw_outputs/claude/1/{document}.output.json").read_bytes())
        for document in sorted(scores, key=lambda document: scores[document]["claude"])
    }
    keys = [(f"{key}.json", it["data"]) for key, it in outputs.items() if it.get("data")][:8]
    fixed = write_files(tmp_path / "fixed", dict(keys))
    cli("add", "--kit", kit, "--keys", fixed, "--reason", "typo", "--allow-invalid-keys")
    cli("publish", "--kit", kit, "--name", "second")
    lines = cli("reproduce", "--kit", kit).out.splitlines()
    under_the_title = lines[1 + next(n for n, line in enumerate(lines) if "-second: " in line)]
    assert 'the key of 8 documents changed (reason: "typo")' in under_the_title
    assert "That favours Claude" in under_the_title
    assert "(90.33 to " in under_the_title


def test_a_revised_key_in_either_format(cli, kit, otherwise):
    revise_for_hasty(cli, kit)
    publish(kit)
    first, second = disclosed(kit)
    assert first == {}
    assert list(second) == ["revised_key"]
    assert "favours hasty (83.33 to 94.44, rank 2 to 1)" in second["revised_key"]["summary"]
    assert [case["document"] for case in second["revised_key"]["cases"]] == ["doc1", "doc2"]
    assert otherwise(kit, "revised_key") == {"careful": 1, "hasty": 5 / 6}
    shown = cli("ranking", "--kit", kit).out
    assert second["revised_key"]["summary"] in shown
    assert "1 key known by construction" in shown and "2 keys made in a way not stated" in shown
    as_format_1(kit)
    assert disclosed(kit) == [first, second]


def test_the_earlier_key_cannot_be_deleted(cli, unpublished):
    revise_for_hasty(cli, unpublished)
    publish(unpublished)
    (unpublished / "expected/keys/doc1.json").unlink()
    regenerate_checksums(unpublished)
    assert "doc1.json: is part of the history" in cli("verify", "--kit", unpublished, code=3).out


def test_a_revision_outlives_its_catalog_in_format_1(cli, unpublished):
    revise_for_hasty(cli, unpublished)
    publish(unpublished)
    as_format_1(unpublished)
    (unpublished / "data/catalog/0001.json").unlink()
    regenerate_checksums(unpublished)
    assert "no longer has the first version" in disclosed(unpublished)[0]["revised_key"]["summary"]


def test_a_rewritten_catalog_hides_no_revision_from_the_parent(kit):
    as_format_1(kit)
    write_files(kit, {"expected/keys/doc1.b.json": invoice(1) | {"total": 0}})
    new_key = {"path": "expected/keys/doc1.b.json"}
    edit_json(kit / "data/catalog/0001.json", lambda it: it["documents"][0]["key"].update(new_key))
    regenerate_checksums(kit)
    assert "the key of 1 document changed (no reason given)" in publish(kit).out


def test_a_correction_before_any_output_is_none(cli, unpublished):
    shutil.rmtree(unpublished / "raw_outputs")
    regenerate_checksums(unpublished)
    revise_for_hasty(cli, unpublished)
    record_outputs(unpublished, "careful", {f"doc{n}.json": invoice(n) for n in (1, 2, 3)})
    publish(unpublished)
    assert disclosed(unpublished) == [{}]


def test_a_relabelled_key_and_a_changed_tag(cli, kit):
    keys = write_files(kit.parent / "same", {"doc1.json": invoice(1)})
    cli(
        "add",
        "--kit",
        kit,
        "--keys",
        keys,
        "--key-method",
        "checked-by-people",
        "--tag",
        "language=fr",
    )
    found = {it["kind"]: it for it in publish(kit, "second", "--json").json["disclosures"]}
    assert (
        "from known-by-construction to checked-by-people (no reason given)"
        in found["revised_key"]["summary"]
    )
    assert "Keys given another method or credit (1): doc1" in cli("diff", "--kit", kit).out
    assert found["changed_tags"]["cases"][0]["note"].startswith("had language changed from en to")


def test_a_corrected_schema(cli, kit, otherwise):
    properties = {name: it for name, it in SCHEMA["properties"].items() if name != "total"}
    inputs = write_files(
        kit.parent / "narrow", {"schema.json": SCHEMA | {"properties": properties}}
    )
    keys = write_files(kit.parent / "same", {"doc1.json": invoice(1)})
    cli(
        "add",
        "--kit",
        kit,
        "--keys",
        keys,
        "--schemas",
        inputs / "schema.json",
        "--reason",
        "noise",
    )
    publish(kit)
    summary = disclosed(kit)[1]["revised_key"]["summary"]
    assert 'the schema of 1 document changed (reason: "noise"). That favours hasty' in summary
    assert otherwise(kit, "revised_key")["hasty"] == 5 / 6


def test_dropped_votes(cli, tmp_path, otherwise):
    def votes(name, x_wins, y_wins):
        winners = ["x"] * x_wins + ["y"] * y_wins
        rows = [f"p{n},x,y,{winner}" for n, winner in enumerate(winners)]
        return write_files(tmp_path, {name: "\n".join(["page,a,b,winner", *rows])}) / name

    kit = tmp_path / "kit"
    cli("init", kit)
    cli("add", "--kit", kit, "--judgments", votes("all.csv", 40, 60))
    cli("add", "--kit", kit, "--judgments", votes("clean.csv", 40, 15), "--reason", "spam")
    publish(kit, "first", "--rules", "bradley-terry")
    (found,) = disclosed(kit)
    assert "45 of 100 votes are gone. That favours x" in found["replaced_judgments"]["summary"]
    assert list(otherwise(kit, "replaced_judgments")) == ["y", "x"]
    as_format_1(kit)
    assert disclosed(kit) == [found]
    (kit / "data/judgments/all.jsonl").unlink()
    regenerate_checksums(kit)
    assert "no longer has" in disclosed(kit)[0]["replaced_judgments"]["summary"]


def test_an_overruled_verdict(cli, unpublished, tmp_path, otherwise):
    kit = unpublished
    outputs = {f"doc{n}.json": invoice(n) for n in (2, 3)}
    record_outputs(kit, "loose", outputs | {"doc1.json": invoice(1) | {"number": "No. 1"}})
    files = {
        f"{it}.csv": f"expected,actual,verdict,judge\nINV-1,No. 1,{it},A" for it in ("no", "yes")
    }
    write_files(tmp_path, files | {"policy.json": {"/number": {"match": "judged"}}})
    policy = ("--policy", tmp_path / "policy.json")
    assert "1 open question" in publish(kit, "first", "--dry-run", *policy).err
    publish(kit, "first", *policy, "--verdicts", tmp_path / "no.csv")
    cli("verdicts", "--kit", kit, "--verdicts", tmp_path / "yes.csv", "--reason", "the same")
    publish(kit)
    first, second = disclosed(kit)
    assert "replaced_judgments" not in first
    assert (
        'on 1 question was overruled (reason: "the same")'
        in second["replaced_judgments"]["summary"]
    )
    assert otherwise(kit, "replaced_judgments")["loose"] == 17 / 18

    def forget_the_first_verdict(run):
        del run["files"][run["verdicts"].pop(0)]

    edit_json(kit / "expected/runs/2026-01-06-second/manifest.json", forget_the_first_verdict)
    regenerate_checksums(kit)
    second = disclosed(kit)[1]
    assert "was overruled" in second["replaced_judgments"]["summary"]
    assert "omits files of an earlier run" in second["inconsistent_record"]["summary"]


def test_other_rules_behind_a_run_that_passes_for_the_first(kit):
    publish(kit, "a", "--rules", "docubench-0.1", date="2026-01-05")
    edit_json(kit / "expected/runs/2026-01-05-a/manifest.json", lambda run: run.update(parent=None))
    regenerate_checksums(kit)
    publish(kit, "second", "--parent", "2026-01-05-a")
    assert "the run 2026-01-05-first used" in disclosed(kit)[-1]["changed_rules"]["summary"]


def test_other_rules_stay_disclosed_in_later_runs(kit, otherwise):
    publish(kit, "second", "--rules", "docubench-0.1")
    publish(kit, "third")
    assert [list(found) for found in disclosed(kit)] == [[], ["changed_rules"], ["changed_rules"]]
    assert otherwise(kit, "changed_rules") == {"careful": 1, "hasty": 5 / 6}


def test_a_corrected_pointer(cli, kit, otherwise):
    record_outputs(kit, "boxed", {f"doc{n}.json": {"result": invoice(n)} for n in (1, 2, 3)})
    cli("record", "boxed", "--kit", kit, "--pointer", "/result", "--reason", "an envelope")
    publish(kit)
    (found,) = disclosed(kit)[1].values()
    assert found["kind"] == "changed_reading"
    assert "favours boxed (0.00 to 100.00, rank 3 to 1, shared)" in found["summary"]
    assert otherwise(kit, "changed_reading")["boxed"] == 0


@pytest.mark.parametrize(
    "edit", [lambda key: key.pop("reason"), lambda key: key.update(revision=1)]
)
def test_editing_the_catalog_does_not_hide_a_revision(cli, unpublished, edit):
    revise_for_hasty(cli, unpublished)
    batch = unpublished / "data/catalog/0003.json"
    edit_json(batch, lambda it: [edit(document["key"]) for document in it["documents"]])
    regenerate_checksums(unpublished)
    disclosures = publish(unpublished, "first", "--json").json["disclosures"]
    assert [it["kind"] for it in disclosures] == ["revised_key"]


def test_a_tag_that_changes_while_a_key_is_restored(cli, kit, tmp_path):
    for key, options in ((invoice(1) | {"total": 0}, ()), (invoice(1), ("--tag", "language=de"))):
        keys = write_files(tmp_path / "keys", {"doc1.json": key})
        cli("add", "--kit", kit, "--keys", keys, "--reason", "typo", *options)
    publish(kit)
    (case,) = disclosed(kit)[1]["changed_tags"]["cases"]
    assert case["note"] == "had language changed from en to de"


def test_a_tag_that_came_after_outputs_and_then_changed(cli, kit, tmp_path):
    keys = write_files(tmp_path / "keys", {"doc1.json": invoice(1)})
    for name, level in (("second", "hard"), ("third", "easy")):
        cli("add", "--kit", kit, "--keys", keys, "--tag", f"level={level}")
        publish(kit, name)
    _, second, third = disclosed(kit)
    assert second == {}
    assert third["changed_tags"]["cases"][0]["note"] == "had level changed from hard to easy"
