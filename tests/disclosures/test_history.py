"""Files that are added, renamed or listed elsewhere, to make a run's history read otherwise."""

import json
import shutil

import pytest

from tests.forging import FIRST_RUN, as_format_1, disclosed, edit_json, publish, reseal
from tests.kits import invoice, record_outputs, regenerate_checksums, write_files
from yardstick_kit import Kit

SECOND_RUN = "expected/runs/2026-01-06-second"


@pytest.fixture
def revised(cli, unpublished, tmp_path):
    """A kit whose only run has a revised key, which the third catalog brought."""
    write_files(tmp_path, {"doc1.json": invoice(1) | {"total": 0}})
    cli("add", "--kit", unpublished, "--keys", tmp_path / "doc1.json", "--reason", "typo")
    publish(unpublished)
    return unpublished


@pytest.mark.parametrize("name", ["0000.json", "0.json", "00001.json"])
def test_a_catalog_that_is_put_before_the_others(revised, name):
    (before,) = disclosed(revised)
    shutil.copy(revised / "data/catalog/0003.json", revised / "data/catalog" / name)
    regenerate_checksums(revised)
    assert "revised_key" in before and disclosed(revised) == [before]
    publish(revised, "third")
    assert "out of order" in disclosed(revised)[1]["inconsistent_record"]["summary"]


def test_a_gap_in_the_history_stays_when_the_kit_gains_the_file(revised):
    first = revised / "data/catalog/0001.json"
    kept = first.read_bytes()
    first.unlink()
    reseal(revised, SECOND_RUN)
    (before,) = disclosed(revised)
    first.write_bytes(kept)
    regenerate_checksums(revised)
    assert "are gone" in before["inconsistent_record"]["summary"]
    assert disclosed(revised) == [before]


def test_a_stray_output_that_is_listed_as_an_input(kit):
    stray = "raw_outputs/careful/old/doc1.output.json"
    write_files(kit, {stray: {}})
    edit_json(kit / FIRST_RUN / "manifest.json", lambda run: run["files"].update({stray: ""}))
    reseal(kit)
    assert "belong to no take" in disclosed(kit)[0]["inconsistent_record"]["summary"]


def test_an_announced_digest_of_format_1_says_what_it_does_not_cover(cli, kit):
    def verdict():
        digest = cli("verify", "--kit", kit, "--json").json["runs"][0]["digest"]
        return cli("reproduce", "--kit", kit, "--expect", digest, "--json").json["verdict"]

    assert "history" not in verdict()
    as_format_1(kit)
    assert verdict().endswith("The history of 2026-01-05-first is not covered (format 1).")


def test_other_rules_behind_a_decoy_without_a_parent(kit):
    def orphan(run):
        run["parent"] = None
        run["history"] |= {f"{FIRST_RUN}/{it}.json": "" for it in ("manifest", "results")}

    publish(kit, "second", "--rules", "yardstick-1", "--seed", "5")
    edit_json(kit / SECOND_RUN / "manifest.json", orphan)
    reseal(kit, SECOND_RUN)
    publish(kit, "third", "--parent", "first", "--rules", "yardstick-1")
    assert "2026-01-05-first used yardstick-2" in disclosed(kit)[2]["changed_rules"]["summary"]


def test_the_last_of_two_children_on_one_day_is_the_latest_run(cli, kit):
    publish(kit, "z")
    publish(kit, "a", "--parent", "first")
    assert publish(kit, "next", "--json").json["parent"] == "2026-01-06-a"


@pytest.fixture
def overruled(cli, unpublished, tmp_path):
    """A kit whose only run takes a second verdict, which overrules the first."""
    kit = unpublished
    record_outputs(kit, "loose", {f"doc{n}.json": invoice(n) | {"number": "?"} for n in (1, 2, 3)})
    write_files(tmp_path, {"policy.json": {"/number": {"match": "judged"}}})
    policy = ("--policy", tmp_path / "policy.json")
    for verdict in ("yes", "no"):
        rows = "".join(f"\nINV-{n},?,{verdict}" for n in (1, 2, 3))
        write_files(tmp_path, {"table.csv": f"expected,actual,verdict{rows}"})
        table = ("--verdicts", tmp_path / "table.csv", "--judge", "Ada", "--reason", "again")
        cli("verdicts", "--kit", kit, *policy, *table)
    publish(kit, "second", *policy)
    return kit


@pytest.mark.parametrize(("kept", "clause"), [(1, "as they were given"), (2, "without a verdict")])
def test_verdicts_that_the_run_holds_and_does_not_take(overruled, kept, clause):
    manifest = overruled / SECOND_RUN / "manifest.json"
    edit_json(manifest, lambda run: run.update(verdicts=run["verdicts"][kept:]))
    regenerate_checksums(overruled)
    (found,) = disclosed(overruled, code=None)
    assert "was overruled" in found["replaced_judgments"]["summary"]
    assert clause in found["inconsistent_record"]["summary"]


def test_an_overruling_file_that_is_renamed_to_come_first(overruled):
    old, new = "data/verdicts/0002.json", "data/verdicts/0000.json"

    def rename(run):
        run["files"][new] = run["files"].pop(old)
        run["verdicts"] = [new]

    (overruled / old).rename(overruled / new)
    edit_json(overruled / SECOND_RUN / "manifest.json", rename)
    regenerate_checksums(overruled)
    assert "out of order" in disclosed(overruled)[0]["inconsistent_record"]["summary"]


def test_a_decision_that_two_runs_share_counts_once(cli, overruled):
    publish(overruled, "third")
    verdict = cli("reproduce", "--kit", overruled, "--json").json["verdict"]
    assert "not recomputed: 3 decisions" in verdict


def test_verify_reads_the_verdicts(cli, overruled):
    write_files(overruled, {"data/verdicts/0001.json": {}})
    reseal(overruled, SECOND_RUN)
    (problem,) = cli("verify", "--kit", overruled, "--json", code=3).json["problems"]
    assert (problem["kind"], problem["path"]) == ("malformed", "data/verdicts/0001.json")


def test_a_digest_of_the_other_kind_names_its_option(cli, kit):
    run = cli("verify", "--kit", kit, "--json").json["runs"][0]["digest"]
    for option, digest, hint in (
        ("--expect", Kit(kit).task_digest(), "give it with --expect-task"),
        ("--expect-task", run, "give it with --expect"),
    ):
        (problem,) = cli("verify", "--kit", kit, option, digest, "--json", code=3).json["problems"]
        assert problem["message"].endswith(hint)


def test_the_digest_of_an_earlier_run_names_that_run(cli, kit):
    digest = cli("verify", "--kit", kit, "--json").json["runs"][0]["digest"]
    publish(kit)
    checking = ("verify", "--kit", kit, "--run", "second", "--expect", digest, "--json")
    (problem,) = cli(*checking, code=3).json["problems"]
    assert problem["message"].endswith("It is that of 2026-01-05-first: name that run with --run")


def test_a_file_beside_a_record_that_only_the_run_lists(kit):
    beside = "raw_outputs/careful/1/doc1.sent.json"
    write_files(kit, {beside: invoice(1)})
    edit_json(kit / FIRST_RUN / "manifest.json", lambda run: run["files"].update({beside: ""}))
    reseal(kit)
    assert "lies beside it" in disclosed(kit)[0]["inconsistent_record"]["summary"]


def test_a_corrected_reading_that_the_run_holds_and_does_not_take(cli, unpublished):
    kit = unpublished
    record_outputs(kit, "nested", {f"doc{n}.json": {"data": invoice(n)} for n in (1, 2, 3)})
    cli("record", "nested", "--kit", kit, "--pointer", "/data", "--reason", "A slip")
    publish(kit)
    assert list(disclosed(kit)[0]) == ["changed_reading"]
    edit_json(kit / SECOND_RUN / "manifest.json", lambda run: run["systems"][2].pop("readings"))
    regenerate_checksums(kit)
    (found,) = disclosed(kit, code=None)
    assert "omits a corrected reading" in found["inconsistent_record"]["summary"]


def test_unrelated_runs_that_list_their_history_as_inputs(kit):
    def flatten(run):
        run["parent"] = None
        run["files"] |= run.pop("history")

    publish(kit, "second", "--rules", "yardstick-1")
    for run in (FIRST_RUN, SECOND_RUN):
        edit_json(kit / run / "manifest.json", flatten)
    regenerate_checksums(kit)
    assert "omit each other" in disclosed(kit)[1]["inconsistent_record"]["summary"]


@pytest.mark.parametrize("claim", [[], ["doc1", "doc2", "doc3"]], ids=["silent", "called early"])
def test_a_catalog_that_moves_answered_documents_to_another_track(kit, claim):
    entries = json.loads((kit / FIRST_RUN / "manifest.json").read_text())["documents"]
    moved = [entry | {"track": "text"} for entry in entries]
    batch = {"format": 2, "documents": moved, "before_outputs": claim}
    write_files(kit, {"data/catalog/0003.json": batch})
    regenerate_checksums(kit)
    publish(kit)
    summary = disclosed(kit)[1]["changed_rules"]["summary"]
    assert summary.startswith("After outputs existed, 3 documents came from another track")


def test_a_run_of_another_track_does_not_have_the_announced_task(cli, kit):
    digest = Kit(kit).task_digest()
    shutil.rmtree(kit / FIRST_RUN)
    for path in kit.glob("data/catalog/*.json"):
        path.write_text(path.read_text().replace('"extraction"', '"text"'))
    regenerate_checksums(kit)
    publish(kit)
    cli("verify", "--kit", kit, "--expect-task", digest, code=3)


def test_an_announced_run_is_not_folded_under_one_that_was_not(cli, kit):
    first = cli("verify", "--kit", kit, "--json").json["runs"][0]["digest"]
    second = publish(kit, "second", "--json").json["digest"]
    assert "Superseded" not in cli("reproduce", "--kit", kit, "--expect", first).out
    assert "Superseded" in cli("reproduce", "--kit", kit, "--expect", second).out


def test_a_ranking_as_csv_discloses_on_standard_error(cli, revised):
    outcome = cli("ranking", "--kit", revised, "--format", "csv")
    assert "Disclosure (revised_key)" in outcome.err and "Disclosure" not in outcome.out


@pytest.mark.parametrize("decoy", ["originals/x", "zz.x", "doc9"])
def test_a_record_for_no_document_of_the_run(cli, kit, decoy):
    path = f"raw_outputs/careful/1/{decoy}.record.json"

    def unrank(run):
        run["files"][path] = ""
        run["systems"][0]["records"] = {decoy: path}

    write_files(kit, {path: {}})
    edit_json(kit / FIRST_RUN / "manifest.json", unrank)
    reseal(kit)
    (problem,) = cli("verify", "--kit", kit, "--json", code=3).json["problems"]
    assert problem["message"].endswith("which is none of its documents")


def test_a_run_that_is_dated_ahead_is_not_the_latest(cli, kit):
    publish(kit, "ahead", date="2026-02-01")
    publish(kit, "full", "--parent", "first")
    latest = cli("ranking", "--kit", kit, "--json").json
    assert latest["id"] == "2026-01-06-full"
    assert "dated before an earlier one" in latest["disclosures"][0]["summary"]
