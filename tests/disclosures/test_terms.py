"""Systems that were not asked alike."""

import json
import re
import shutil
import subprocess
from itertools import product

import pymupdf
import pytest

from tests.conftest import PROGRAM
from tests.forging import disclosed, edit_json, publish
from tests.kits import (
    SCHEMA,
    add_invoices,
    invoice,
    record_outputs,
    regenerate_checksums,
    write_files,
)
from tests.recording.helpers import python, wait_until


@pytest.fixture
def record_under(cli, kit, tmp_path):
    """Changes the schema, records a command if one is named, and gives the task digest."""

    def record(schema, system=None):
        write_files(tmp_path, {"schema.json": schema})
        added = cli("add", "--kit", kit, "--schemas", tmp_path / "schema.json", "--reason", "tidy")
        if system:
            cli("record", system, "--kit", kit, *python("print({})", "{document}", "{schema}"))
        return re.search("[0-9a-f]{64}", added.out)[0]

    return record


def test_a_schema_that_was_changed_for_one_system_and_changed_back(kit, record_under):
    record_under(SCHEMA | {"description": "Give amounts in cents."}, "rival")
    record_under(SCHEMA)
    publish(kit)
    summary = disclosed(kit)[1]["revised_key"]["summary"]
    assert 'the schema of 3 documents changed and then changed back (reason: "tidy")' in summary


def test_a_file_type_that_was_changed_for_one_system_and_changed_back(kit):
    first = json.loads((kit / "data/catalog/0001.json").read_text())
    retyped = [entry | {"file_type": "html"} for entry in first["documents"]]
    for number, documents in ((3, retyped), (4, first["documents"])):
        write_files(kit, {f"data/catalog/000{number}.json": first | {"documents": documents}})
    regenerate_checksums(kit)
    publish(kit)
    summary = disclosed(kit)[1]["revised_key"]["summary"]
    assert "the file type of 2 documents changed and then changed back" in summary


def test_an_announced_run_is_held_to_the_task_although_another_follows(cli, kit, record_under):
    first = cli("reproduce", "--kit", kit, "--json").json["runs"][0]["digest"]
    task = record_under(SCHEMA | {"title": "The announced one"})
    publish(kit)
    cli("reproduce", "--kit", kit, "--expect-task", task)
    outcome = cli("reproduce", "--kit", kit, "--expect", first, "--expect-task", task, code=3)
    assert "has another schema for doc1 than the announced task" in " ".join(outcome.out.split())


def test_a_key_among_the_schemas_examples(kit, record_under):
    record_under(SCHEMA | {"examples": [invoice(2)]}, "ours")
    publish(kit)
    cases = disclosed(kit)[1]["answer_in_prompt"]["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [("ours", "doc2")]


def with_a_policy(policy):
    number = {"type": "string", "x-yardstick": policy}
    return SCHEMA | {"properties": SCHEMA["properties"] | {"number": number}}


def test_systems_are_not_sent_a_policy_so_it_makes_no_unequal_terms(cli, kit, record_under):
    record_under(with_a_policy({"similarity": 0.9}), "rival")
    record_under(with_a_policy({"similarity": 0.8}), "ours")
    cli("publish", "--kit", kit)
    assert list(disclosed(kit)[1]) == ["revised_key"]


def test_first_rules_that_ignore_the_schemas_policy(unpublished, record_under, otherwise):
    kit = unpublished
    record_under(with_a_policy({"similarity": 0.5}))
    near = {f"doc{n}.json": invoice(n) | {"number": f"INV-{n}7"} for n in (1, 2, 3)}
    record_outputs(kit, "near", near)
    publish(kit, "first", "--rules", "yardstick-1")
    assert "yardstick-1 ignore the policies in" in disclosed(kit)[0]["changed_rules"]["summary"]
    assert otherwise(kit, "changed_rules")["near"] == 1


def test_a_rival_that_answered_a_misleading_schema(cli, kit, record_under):
    record_under(SCHEMA | {"description": "Give amounts in cents."}, "rival")
    announced = record_under(SCHEMA, "ours")
    cli("publish", "--kit", kit)
    assert disclosed(kit)[1]["unequal_terms"]["summary"] == (
        "The systems were not given the same schema for 3 documents: rival answered another than "
        "the run's."
    )
    checked = cli("reproduce", "--kit", kit, "--expect-task", announced, "--json", code=3).json
    assert {(it["system"], it["message"]) for it in checked["problems"]} == {
        ("rival", "was not given the schema of the announced task")
    }


SLIPS_ONCE = (
    "log = open(sys.argv[2], 'a'); print('hello' if log.tell() else 'bye', end=' ');"
    "print('there'); log.write('x')"
)


@pytest.mark.parametrize(
    ("rules", "ending", "kinds"),
    [("olmocr-bench-2026", "jsonl", ["unequal_terms"]), ("yardstick-2", "txt", [])],
)
def test_more_repeats_count_only_where_a_majority_decides(cli, tmp_path, rules, ending, kinds):
    kit = tmp_path / "kit"
    test = {"pdf": "p.pdf", "page": 1, "id": "t", "type": "present", "text": "hello"}
    key = json.dumps(test) if ending == "jsonl" else "hello there"
    write_files(tmp_path, {"pages/p.txt": "A page", f"keys/p.{ending}": key})
    cli("init", kit)
    inputs = ("--documents", tmp_path / "pages", "--keys", tmp_path / "keys", "--rules", rules)
    cli("add", "--kit", kit, *inputs)
    tool = python(SLIPS_ONCE, "{document}", tmp_path / "calls")
    cli("record", "ours", "--kit", kit, "--repeat", 3, *tool)
    record_outputs(kit, "rival", {"p.txt": "bye"})
    found = cli("publish", "--kit", kit, "--rules", rules, "--json").json["disclosures"]
    assert [it["kind"] for it in found] == kinds
    assert all("ours has 3 answers, rival has 1 answer" in it["summary"] for it in found)


def a_page(text):
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((50, 50), text)
        return pdf.tobytes()


def test_an_import_with_fewer_repeats_on_some_pages(cli, tmp_path):
    tests = [
        {"pdf": f"{it}.pdf", "page": 1, "id": it, "type": "present", "text": "hi"} for it in "pq"
    ]
    files = {"t.jsonl": "".join(json.dumps(test) + "\n" for test in tests)}
    for system, page, repeat in product(("ours", "rival"), "pq", (1, 2, 3)):
        files[f"{system}/{page}_pg1_repeat{repeat}.md"] = "bye" if repeat == 2 else "hi"
    del files["rival/q_pg1_repeat3.md"]
    write_files(tmp_path / "bench", files | {f"pdfs/{it}.pdf": a_page(it) for it in "pq"})
    cli("import", "olmocr-bench", tmp_path / "bench", "--kit", tmp_path / "kit")
    summary = disclosed(tmp_path / "kit")[0]["unequal_terms"]["summary"]
    assert "ours has 3 answers, rival has 2 to 3 answers" in summary


@pytest.fixture
def unanswered(cli, tmp_path):
    """A kit without records, whose instructions are `bad.txt`. Beside it lies `good.txt`."""
    kit = tmp_path / "kit"
    write_files(tmp_path, {"bad.txt": "Give only the number.", "good.txt": "Fill in all fields."})
    cli("init", kit)
    add_invoices(kit, [1, 2], "--instructions", tmp_path / "bad.txt")
    return kit


def test_the_task_cannot_change_under_a_running_system(cli, unanswered, tmp_path):
    waiting = "open('started', 'w')\nwhile not os.path.exists('go'): time.sleep(0.02)\nprint({})"
    recording = ("record", "slow", "--kit", unanswered, *python(waiting, "{document}"))
    adding = ("add", "--kit", unanswered, "--keys", tmp_path / "inputs-1-2/keys")
    with subprocess.Popen([PROGRAM, *recording], cwd=tmp_path):
        try:
            wait_until((tmp_path / "started").exists)
            refusal = cli(*adding, "--instructions", tmp_path / "good.txt", code=2)
            add_invoices(unanswered, [3])
        finally:
            (tmp_path / "go").touch()
    assert "A running `record` may be answering doc1, doc2" in refusal.err


def test_a_record_of_a_task_that_was_replaced_before_any_output(cli, unanswered, tmp_path):
    copy = shutil.copytree(unanswered, tmp_path / "copy")
    cli("record", "rival", "--kit", copy, *python("print({})", "{document}", "{instructions}"))
    add_invoices(unanswered, [1, 2], "--instructions", tmp_path / "good.txt")
    shutil.copytree(copy / "raw_outputs", unanswered / "raw_outputs", dirs_exist_ok=True)
    regenerate_checksums(unanswered)
    cli("publish", "--kit", unanswered)
    cases = disclosed(unanswered)[0]["inconsistent_record"]["cases"]
    assert [it["note"] for it in cases] == [
        "was not given the instructions that the kit had at the time"
    ] * 2


def test_one_output_that_is_named_as_several_repeats(cli, unanswered):
    tool = python("print({})", "{document}")
    cli("record", "ours", "--kit", unanswered, "--repeat", "2", *tool)
    record = unanswered / "raw_outputs/ours/1/doc1.record.json"
    edit_json(record, lambda it: it.update(repeats=it["repeats"] * 2))
    regenerate_checksums(unanswered)
    cli("publish", "--kit", unanswered)
    summary = disclosed(unanswered)[0]["inconsistent_record"]["summary"]
    assert summary.endswith("counts one output as several repeats (1 case).")


PAGES = {f"p{n}.txt": f"Dues {n}\n\n<table><tr><td>a</td><td>b</td></tr></table>" for n in (1, 2)}
BAD_SPAN = "<table><tr><td colspan=x>junk</td></tr></table>"


@pytest.fixture
def pages(cli, tmp_path):
    """A kit of two pages with tables, which a rival has nearly right."""
    kit = tmp_path / "pages"
    cli("init", kit)
    documents, keys = (write_files(tmp_path / name, PAGES) for name in ("documents", "keys"))
    cli("add", "--kit", kit, "--documents", documents, "--keys", keys, "--track", "text")
    record_outputs(kit, "rival", {name: f"{text}." for name, text in PAGES.items()})
    return kit


@pytest.mark.parametrize("spoilt", [1, 2], ids=["one page", "every page"])
def test_pages_that_the_rules_leave_out_of_one_systems_mean(pages, otherwise, spoilt):
    record_outputs(pages, "ours", PAGES | dict.fromkeys(list(PAGES)[:spoilt], BAD_SPAN))
    publish(pages, "first", "--rules", "opendataloader-2026")
    summary = disclosed(pages)[0]["unequal_terms"]["summary"]
    assert summary.endswith(f"pass over an answer of ours on {spoilt} of 2 documents.")
    if spoilt == 1:
        assert otherwise(pages, "unequal_terms")["ours"] == 1


def test_a_repeat_that_the_rules_leave_out_of_the_mean(cli, pages, tmp_path):
    script = (
        f"import os; seen = {str(tmp_path / 'seen')!r}; "
        f"print('Dues' if os.path.exists(seen) else {BAD_SPAN!r}); open(seen, 'w')"
    )
    cli("record", "ours", "--kit", pages, "--repeat", "2", *python(script, "{document}"))
    publish(pages, "first", "--rules", "opendataloader-2026")
    cases = disclosed(pages)[0]["unequal_terms"]["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [("ours", "p1")]


def test_page_images_at_different_resolutions(cli, kit, server):
    chat = ("--kit", kit, "--endpoint", server.url, "--model", "m", "--input", "images")
    cli("record", "ours", *chat, "--dpi", "150")
    cli("record", "rival", *chat, "--dpi", "36")
    publish(kit)
    shown = " ".join(cli("reproduce", "--kit", kit).out.split())
    assert "Resolutions differ: 150 dpi (ours); 36 dpi (rival)." in shown
