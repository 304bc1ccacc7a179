"""How far a digest, a task or an attestation reaches, in a kit with several runs and tracks."""

import datetime
import shutil
from types import SimpleNamespace

import pytest

from tests.forging import FIRST_RUN, edit_json
from tests.kits import add_invoices, record_outputs, regenerate_checksums, write_files
from yardstick_kit import InputError, Kit, publish
from yardstick_kit.check.task import task_digest

FIRST, SECOND, TEXT = "2026-01-05-first", "2026-01-06-second", "2026-01-06-text"
DAY = datetime.date(2026, 1, 6)


@pytest.fixture(scope="module")
def three_runs(cli, invoice_kit, tmp_path_factory):
    """`second` supersedes `first` without doc3, and `text` is of another track."""
    folder = write_files(tmp_path_factory.mktemp("runs"), {"pages/p.txt": "a", "gold/p.txt": "a"})
    kit = shutil.copytree(invoice_kit, folder / "kit")
    publish(kit, name="second", date=DAY, without_documents=["doc3"])
    cli("add", "--kit", kit, "--documents", folder / "pages", "--keys", folder / "gold")
    record_outputs(kit, "tool", {"p.txt": "a"}, "--track", "text")
    publish(kit, name="text", date=DAY, track="text")
    return kit


@pytest.fixture
def kit(three_runs, tmp_path):
    return shutil.copytree(three_runs, tmp_path / "kit")


def having(anchor, verdict):
    assert verdict, verdict.problems
    return [run["id"] for run in verdict.details["runs"] if anchor in run["established"]]


def problems(verdict):
    assert not any(run["established"] for run in verdict.details["runs"])
    return [(problem.kind, problem.path) for problem in verdict.problems]


def digests(kit):
    return {run["id"]: run["digest"] for run in Kit(kit).verify().details["runs"]}


def test_several_digests_add_up(kit):
    digest = digests(kit)
    verdict = Kit(kit).verify(expect=[f" SHA256:{digest[FIRST]}", digest[TEXT]])
    assert having("digest", verdict) == [FIRST, TEXT]
    verdict = Kit(kit).verify(expect=[digest[FIRST], "0" * 64])
    assert problems(verdict) == [("digest", "expected/runs")]


def test_a_digest_does_not_cover_a_changed_parent(kit):
    announced = digests(kit)[SECOND]
    edit_json(kit / FIRST_RUN / "manifest.json", lambda manifest: manifest.update(title="Another"))
    regenerate_checksums(kit)
    found = problems(Kit(kit).verify("first", expect=announced))
    assert {("not_as_published", FIRST_RUN), ("digest", "expected/runs")} <= set(found)


def test_a_task_binds_the_latest_runs_of_its_own_track(kit):
    task = {run: Kit(kit).task_digest(run) for run in (FIRST, SECOND, TEXT)}
    assert having("task", Kit(kit).verify(expect_task=task[SECOND])) == [SECOND]
    assert having("task", Kit(kit).verify(expect_task=[task[SECOND], task[TEXT]])) == [SECOND, TEXT]
    left_out = [("task", f"expected/runs/{SECOND}/manifest.json")]
    assert problems(Kit(kit).verify(expect_task=task[FIRST])) == left_out
    assert problems(Kit(kit).verify(expect_task=[task[FIRST], task[TEXT]])) == left_out
    assert problems(Kit(kit).verify("text", expect_task=task[FIRST])) == [("task", "data/catalog")]


def test_one_anchor_that_holds_excuses_no_other(kit):
    task = Kit(kit).task_digest(SECOND)
    verdict = Kit(kit).verify(expect="0" * 64, expect_task=task)
    assert problems(verdict) == [("digest", "expected/runs")]
    verdict = Kit(kit).verify(expect=digests(kit)[SECOND], expect_task=[task, "0" * 64, "1" * 64])
    assert problems(verdict) == [("task", "data/catalog")] * 2


def test_a_task_that_is_catalogued_but_was_never_run(kit):
    announced = add_invoices(kit, [4]).out.split("Task digest (extraction): ")[1].split()[0]
    verdict = Kit(kit).verify(expect_task=[Kit(kit).task_digest(SECOND), announced])
    assert problems(verdict) == [("task", "expected/runs")]


def test_the_instructions_are_part_of_the_task():
    key = SimpleNamespace(path="key")
    document = SimpleNamespace(
        id="d", sha256=None, schema=None, instructions="prompt", key=key, locale=None, track="text"
    )
    assert task_digest([document], {"prompt": "1"}) != task_digest([document], {"prompt": "2"})


def test_a_task_needs_a_run(kit):
    announced = Kit(kit).task_digest(FIRST)
    shutil.rmtree(kit / "expected/runs")
    regenerate_checksums(kit)
    assert problems(Kit(kit).verify(expect_task=announced)) == [("task", "expected/runs")]
    with pytest.raises(InputError, match="no published run"):
        Kit(kit).reproduce()


def test_an_attestation_covers_its_subjects_alone(kit, tmp_path):
    file = tmp_path / "audit.json"
    Kit(kit).reproduce("second", attest=file)
    assert having("attestation", Kit(kit).verify(attestation=file)) == [SECOND]
    assert problems(Kit(kit).verify("text", attestation=file)) == [("digest", str(file))]

    signers = write_files(tmp_path, {"auditor.pub": "ssh-ed25519 AAAAC3"}) / "auditor.pub"
    verdict = Kit(kit).verify(attestation=file, signers=signers)
    assert problems(verdict) == [("signature", f"{file}.sig")]

    edit_json(file, lambda it: it["subject"].append({"name": "x", "digest": {"sha256": "0" * 64}}))
    assert problems(Kit(kit).verify(attestation=file)) == [("digest", str(file))]
    edit_json(file, lambda it: it.update(predicateType="urn:other"))
    with pytest.raises(InputError, match="not an attestation"):
        Kit(kit).verify(attestation=file)


@pytest.mark.parametrize("name", ["manifest.json", "results.json"])
def test_a_run_with_one_of_its_files_removed(kit, name):
    path = f"expected/runs/{TEXT}/{name}"
    (kit / path).unlink()
    regenerate_checksums(kit)
    assert problems(Kit(kit).verify()) == [("missing", path)]


def test_an_unreadable_run_hides_no_later_one(kit):
    (kit / FIRST_RUN / "results.json").write_text("[")
    regenerate_checksums(kit)
    verdict = Kit(kit).verify()
    assert ("malformed", f"{FIRST_RUN}/results.json") in problems(verdict)
    assert [run["id"] for run in verdict.details["runs"]] == [SECOND, TEXT]


def test_the_records_of_runs_that_are_not_rescored_are_checked_too(kit):
    manifest = kit / f"expected/runs/{TEXT}/manifest.json"
    edit_json(manifest, lambda it: it["systems"][0].update(name="renamed"))
    regenerate_checksums(kit)
    expected = [("malformed", "raw_outputs/tool/1/p.record.json")]
    assert problems(Kit(kit).reproduce("first")) == problems(Kit(kit).verify()) == expected
