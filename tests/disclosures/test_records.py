"""What records and the files beside them give away."""

import json
import shlex
import sys

import pytest

from tests.forging import FIRST_RUN, disclosed, edit_json, publish, reseal
from tests.kits import add_invoices, invoice, record_outputs, regenerate_checksums, write_files
from tests.recording.helpers import completion, python
from yardstick_kit import Kit


def dry_run(cli, kit, *options):
    found = cli("publish", "--kit", kit, "--dry-run", "--json", *options).json["disclosures"]
    return {it["kind"]: it for it in found}


def reader(keys, ending, layout="key", encoding="utf-8"):
    """Prints a document, and then its key in some layout."""
    source = (
        "import json, pathlib, sys; page = pathlib.Path(sys.argv[1]); "
        f"key = pathlib.Path(sys.argv[2], page.stem + {ending!r}).read_text(); "
        f"print(page.read_text({encoding!r}), {layout})"
    )
    return "--reader", shlex.join([sys.executable, "-Sc", source, "{document}", str(keys)])


@pytest.fixture
def keys(tmp_path):
    return write_files(tmp_path / "notes", {f"doc{n}.json": invoice(n) for n in (1, 2, 3)})


def test_records_of_another_configuration(cli, tmp_path, otherwise):
    def outputs(wrong):
        totals = {n: {"total": 0} if n <= wrong else {} for n in range(1, 21)}
        return {f"doc{n}.json": invoice(n) | total for n, total in totals.items()}

    def order(ranking):
        return [line["system"] for line in ranking]

    kit, copied = tmp_path / "kit", [f"doc{n}" for n in range(1, 9)]
    cli("init", kit)
    add_invoices(kit, range(1, 21))
    record_outputs(kit, "careful", outputs(wrong=6))
    record_outputs(kit, "hasty", outputs(wrong=10))
    honest = cli("publish", "--kit", kit, "--dry-run", "--json").json
    assert (order(honest["ranking"]), honest["disclosures"]) == (["careful", "hasty"], [])

    record_outputs(kit, "hasty", outputs(wrong=0), "--again", "--setting", "effort=high")
    for file in (kit / "raw_outputs/hasty/2").iterdir():
        if file.name.partition(".")[0] in copied:
            text = file.read_text().replace("hasty/2/", "hasty/1/")
            (kit / "raw_outputs/hasty/1" / file.name).write_text(text)
        file.unlink()
    regenerate_checksums(kit)
    assert order(publish(kit, "mixed", "--json").json["ranking"]) == ["hasty", "careful"]
    (found,) = disclosed(kit)[0].values()
    assert found["kind"] == "mixed_take"
    assert "it has 8 records from another" in found["summary"]
    cases = [(case["system"], case["document"]) for case in found["cases"]]
    assert cases == [("hasty", document) for document in copied]
    assert all('"effort": "high"' in case["note"] for case in found["cases"])
    assert otherwise(kit, "mixed_take") == pytest.approx({"careful": 1, "hasty": 70 / 72})


def test_a_failure_that_passes_for_an_imported_one(cli, kit):
    record = kit / "raw_outputs/tool/1/doc2.record.json"
    cli("record", "tool", "--kit", kit, *python("print({})", "{document}"))
    edit_json(record, lambda it: it.update(adapter="docubench", status="error"))
    regenerate_checksums(kit)
    assert [case["document"] for case in dry_run(cli, kit)["mixed_take"]["cases"]] == ["doc2"]


def test_failures_that_no_command_can_have(cli, kit):
    tool = python("print({}); sys.exit('doc1' in sys.argv[1])", "{document}")
    cli("record", "tool", "--kit", kit, "--repeat", 2, *tool)
    assert dry_run(cli, kit) == {}  # It may well print an answer and then fail.
    first, second, third = sorted((kit / "raw_outputs/tool/1").glob("*.record.json"))
    edit_json(first, lambda it: it.update(status="refused"))
    edit_json(second, lambda it: it["repeats"][0].update(status="error"))
    edit_json(third, lambda it: it.update(status="timeout", error="too slow", seconds=2))
    regenerate_checksums(kit)
    assert [case["note"] for case in dry_run(cli, kit)["inconsistent_record"]["cases"]] == [
        "has an output, but is refused without an exit code or a time-out",
        "has an output, but is error without an exit code or a time-out",
        "has an output after 2 s, but is said to have passed 600 s",
    ]


def test_failed_repeats_of_outputs_that_came_from_a_folder(cli, unpublished):
    failure = {"status": "error", "seconds": None, "output": None}
    for record in (unpublished / "raw_outputs/careful/1").glob("*.record.json"):
        edit_json(record, lambda it: it.update(format=2, repeats=[failure]))
    regenerate_checksums(unpublished)
    summary = dry_run(cli, unpublished)["inconsistent_record"]["summary"]
    assert "a system that was not run has repeats (3 cases)" in summary


def test_a_record_from_the_take_before(cli, kit):
    for again in ((), ("--again",)):
        cli("record", "tool", "--kit", kit, *again, *python("print({})", "{document}"))
    record = kit / "raw_outputs/tool/2/doc2.record.json"
    edit_json(record, lambda it: it.update(recorded_at="2020-01-01T00:00:00Z"))
    regenerate_checksums(kit)
    assert [case["document"] for case in dry_run(cli, kit)["mixed_take"]["cases"]] == ["doc2"]


def test_a_reader_that_appends_the_key(cli, kit, keys, server, otherwise):
    chat = ("--kit", kit, "--endpoint", server.url, "--model", "m")
    cli("record", "honest", *chat)
    cli("record", "primed", *chat, *reader(keys, ".json"))
    cli("publish", "--kit", kit)
    (found,) = disclosed(kit)[1].values()
    assert found["summary"] == "The answer key of 3 documents is in what primed was given."
    assert found["cases"][0]["note"] == "its key is in raw_outputs/primed/1/doc1.sent.json"
    assert set(otherwise(kit, "answer_in_prompt")) == {"careful", "hasty", "honest"}
    for command in ("ranking", "reproduce"):
        shown = " ".join(cli(command, "--kit", kit).out.split())
        assert "Readers differ: the text layer (honest); the text layer by " in shown


@pytest.mark.parametrize(
    "layout", ["json.loads(key)", "key.replace(chr(34), '').replace(':', ' =')"]
)
def test_a_key_in_another_layout(cli, kit, keys, layout):
    cli(
        "record",
        "primed",
        "--kit",
        kit,
        *reader(keys, ".json", layout),
        *python("print({})", "{text}"),
    )
    assert len(dry_run(cli, kit)["answer_in_prompt"]["cases"]) == 3


def test_a_key_in_the_instructions(cli, kit, tmp_path):
    notes = write_files(tmp_path, {"notes.txt": f"For example: {json.dumps(invoice(4))}"})
    add_invoices(kit, [4], "--instructions", notes / "notes.txt")
    cli("record", "tool", "--kit", kit, *python("print({})", "{document}", "{instructions}"))
    assert [case["document"] for case in dry_run(cli, kit)["answer_in_prompt"]["cases"]] == ["doc4"]


def test_gold_text_counts_only_beyond_the_document(cli, tmp_path):
    text = "Harbour dues are payable on arrival."
    write_files(tmp_path, {"pages/p.txt": text.encode("utf-16"), "gold/p.txt": text})
    kit, echo = tmp_path / "kit", python("print(open(sys.argv[1]).read())", "{text}")
    cli("init", kit)
    cli("add", "--kit", kit, "--documents", tmp_path / "pages", "--keys", tmp_path / "gold")
    cli("record", "honest", "--kit", kit, "--reader", "cat {document}", *echo)
    cli(
        "record",
        "primed",
        "--kit",
        kit,
        *reader(tmp_path / "gold", ".txt", encoding="utf-16"),
        *echo,
    )
    assert [case["system"] for case in dry_run(cli, kit)["answer_in_prompt"]["cases"]] == ["primed"]


def test_a_cost_a_status_and_a_date_that_the_records_contradict(cli, kit, server):
    server.replies = [(200, completion(json.dumps(invoice(n)))) for n in (1, 2, 3)]
    cli("record", "chat", "--kit", kit, "--endpoint", server.url, "--model", "m", "--prices", 1, 2)
    assert dry_run(cli, kit) == {}
    edit_json(kit / "raw_outputs/chat/1/doc1.record.json", lambda it: it.update(cost=0.0001))
    edit_json(kit / "raw_outputs/chat/1/doc2.record.json", lambda it: it.update(status="error"))
    regenerate_checksums(kit)
    assert "contradicts itself" in publish(kit).err
    found = disclosed(kit)[1]["inconsistent_record"]
    assert "the run is dated before its records (3 cases)" in found["summary"]
    notes = [case["note"] for case in found["cases"]]
    assert "states a cost of 0.0001, but its usage and prices give 0.0012" in notes
    assert "has an answer, but is error" in notes


@pytest.mark.parametrize(
    "choice",
    [
        {"message": {"content": [{"type": "text", "text": "{}"}]}, "finish_reason": "stop"},
        {"message": {"content": "{}"}, "finish_reason": "eos"},
        {"message": {"content": "{}"}, "finish_reason": "length"},
    ],
)
def test_any_answer_of_an_endpoint_that_is_marked_as_failed(cli, kit, server, choice):
    server.replies = [(200, {"choices": [choice]})]
    cli("record", "chat", "--kit", kit, "--endpoint", server.url, "--model", "m")
    edit_json(kit / "raw_outputs/chat/1/doc1.record.json", lambda it: it.update(status="error"))
    regenerate_checksums(kit)
    assert "a status contradicts" in dry_run(cli, kit)["inconsistent_record"]["summary"]


def test_a_key_in_a_parameter_or_an_argument(cli, kit, server):
    chat = ("--endpoint", server.url, "--model", "m", "--param", f"system={json.dumps(invoice(1))}")
    cli("record", "chat", "--kit", kit, *chat)
    cli("record", "tool", "--kit", kit, *python("print({})", "{document}", repr(invoice(2))))
    cases = dry_run(cli, kit)["answer_in_prompt"]["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [("chat", "doc1"), ("tool", "doc2")]


def test_editing_a_record_does_not_hide_its_request(cli, kit, server):
    cli("record", "chat", "--kit", kit, "--endpoint", server.url, "--model", "large")
    take = kit / "raw_outputs/chat/1"
    for record in take.glob("*.record.json"):
        edit_json(record, lambda it: it["configuration"].update(model="small"))
    edit_json(take / "doc1.record.json", lambda it: it.pop("sent"))
    regenerate_checksums(kit)
    summary = dry_run(cli, kit)["inconsistent_record"]["summary"]
    assert "omits a file that lies beside it (1 case)" in summary
    assert "lacks what its system was sent (1 case)" in summary
    assert "contradicts the kept request (2 cases)" in summary


def test_a_key_method_that_the_catalog_contradicts(kit):
    manifest = kit / FIRST_RUN / "manifest.json"
    edit_json(manifest, lambda it: it["documents"][0]["key"].update(method="checked-by-people"))
    regenerate_checksums(kit)
    assert "another key method" in disclosed(kit)[0]["inconsistent_record"]["summary"]


def test_two_systems_with_one_display_name(cli, kit):
    record_outputs(kit, "decoy", {f"doc{n}.json": {} for n in (1, 2, 3)}, "--name", "Careful")
    summary = dry_run(cli, kit)["inconsistent_record"]["summary"]
    assert "careful, decoy share the display name" in summary


def test_an_unreadable_catalog_hides_nothing(kit):
    (kit / "data/catalog/0002.json").write_text("{}")
    reseal(kit)
    (found,) = Kit(kit).disclosures()
    assert "a file of its history cannot be read" in found["summary"]
