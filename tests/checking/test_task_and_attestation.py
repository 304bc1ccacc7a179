import hashlib
import json
import re
import subprocess

import pytest

from tests.forging import FIRST_RUN, edit_json, publish
from tests.kits import add_invoices, invoice, record_outputs, regenerate_checksums, write_files
from yardstick_kit import Kit


@pytest.fixture(scope="module")
def auditor(tmp_path_factory, openssh):
    """A private key. Its owner's name is not ASCII."""
    key = tmp_path_factory.mktemp("keys") / "auditor"
    command = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "Müller".encode(), "-f", key]
    subprocess.run(command, check=True)
    return key


def test_the_digest_that_add_prints_holds_a_run_to_its_task(cli, kit):
    (announced,) = set(re.findall(r"\b[0-9a-f]{64}\b", add_invoices(kit, [4]).out))
    record_outputs(kit, "careful", {"doc4.json": invoice(4)})
    publish(kit)
    verdict = cli("reproduce", "--kit", kit, "--expect-task", announced).out.splitlines()[-1]
    assert "the announced task (only for 2026-01-06-second)" in verdict

    keys = write_files(kit.parent / "fixed", {"doc1.json": invoice(7)})
    cli("add", "--kit", kit, "--keys", keys, "--reason", "typo")
    add_invoices(kit, [5])
    record_outputs(kit, "careful", {"doc5.json": invoice(5)})
    publish(kit, "third", "--without-document", "doc2")
    for chosen in ((), ("--run", "third")):
        options = ("--kit", kit, "--expect-task", announced, "--json", *chosen)
        assert [it["message"] for it in cli("reproduce", *options, code=3).json["problems"]] == [
            "has another key for doc1 than the announced task",
            "leaves out doc2, which is in the announced task",
            "has doc5, which is not in the announced task",
        ]


def test_a_task_that_the_kit_never_had(cli, invoice_kit):
    assert (
        "neither a run"
        in cli("verify", "--kit", invoice_kit, "--expect-task", "0" * 64, code=3).out
    )
    assert "64 hex" in cli("reproduce", "--kit", invoice_kit, "--expect-task", "abc", code=2).err


def test_the_task_digest_is_as_documented(invoice_kit):
    def hash_of(pattern):
        return hashlib.sha256(next(invoice_kit.glob(pattern)).read_bytes()).hexdigest()

    task = {
        name: {
            "document": hash_of(f"data/documents/{name}.txt"),
            "instructions": None,
            "key": hash_of(f"expected/keys/{name}.json"),
            "locale": None,
            "schema": hash_of("data/schemas/*"),
            "track": "extraction",
        }
        for name in ("doc1", "doc2", "doc3")
    }
    digest = hashlib.sha256(json.dumps(task).replace(" ", "").encode()).hexdigest()
    assert Kit(invoice_kit).verify(expect_task=digest)


def test_a_signed_attestation(cli, kit, auditor, tmp_path):
    file, public = tmp_path / "audit.json", f"{auditor}.pub"
    digest = publish(kit, "second", "--without-system", "careful", "--json").json["digest"]
    cli("reproduce", "--kit", kit, "--run", "second", "--attest", file, "--sign", auditor)
    statement = json.loads(file.read_bytes())
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert statement["predicateType"] == "urn:yardstick-kit:reproduction:v1"
    assert statement["subject"] == [{"name": "2026-01-06-second", "digest": {"sha256": digest}}]
    assert statement["predicate"]["status"] == "reproduced"
    assert statement["predicate"]["runs"][0]["disclosures"][0]["kind"] == "left_out"

    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    shown = cli(
        "verify", "--kit", kit, "--attestation", file, "--signers", public, env=ascii_locale
    )
    assert "an attestation by Müller (only for 2026-01-06-second)" in shown.out
    assert "leaves out 1 system" in shown.out

    edit_json(file, lambda it: it["predicate"]["runs"][0].update(disclosures=[]))
    assert (
        "not a signature" in Kit(kit).verify(attestation=file, signers=public).problems[0].message
    )
    edit_json(kit / "expected/runs/2026-01-06-second/manifest.json", lambda m: m.update(title="X"))
    regenerate_checksums(kit)
    assert "no run of this kit has" in Kit(kit).verify(attestation=file).problems[0].message


def test_an_attested_failure_is_no_pass(cli, kit, tmp_path):
    edit_json(kit / FIRST_RUN / "results.json", lambda r: r["ranking"][1].update(score=0.9))
    regenerate_checksums(kit)
    cli("reproduce", "--kit", kit, "--attest", tmp_path / "audit.json", code=1)
    assert "DIFFERS" in cli("verify", "--kit", kit, "--attest", tmp_path / "audit.json", code=1).out


def test_an_attestation_is_not_written_into_the_kit(cli, kit):
    cli("reproduce", "--kit", kit, "--attest", kit / "checksums.txt", code=2)
    assert Kit(kit).verify()
