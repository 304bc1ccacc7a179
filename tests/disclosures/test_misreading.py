"""Exports, envelopes and tables of keys from which less is taken than they hold."""

import json

import pytest

from tests.forging import disclosed, edit_json, publish
from tests.kits import SCHEMA, invoice, record_outputs, regenerate_checksums, write_files
from tests.recording.helpers import completion

NUMBERS = (1, 2, 3)
HEADER = "id,number,total,items.name,items.price"


def table(header=HEADER, extra=lambda n: ""):
    rows = (
        f"doc{n},INV-{n},{n + 2.5},{item['name']},{item['price']}{extra(n)}\n"
        for n in NUMBERS
        for item in invoice(n)["items"]
    )
    return f"{header}\n{''.join(rows)}"


def summary_for(cli, kit):
    """Of the next run's one disclosure, if it has any."""
    found = cli("publish", "--kit", kit, "--dry-run", "--json").json["disclosures"]
    assert len(found) <= 1
    return found[0]["summary"] if found else None


@pytest.mark.parametrize(
    ("export", "options", "sign"),
    [
        (table(f"{HEADER},confidence", lambda n: f",0.{n}"), (), None),
        (table(HEADER.replace("total", "Amount due")), ("--map", "due.json"), None),
        (
            table(HEADER.replace("total", "Amount due")),
            (),
            'total on 0 of 3 documents as it is read, but on 3 under "Amount due"',
        ),
        (table(), ("--map", "drop.json"), 'but on 3 under "items.price"'),
        (
            table(f"{HEADER},next", lambda n: f",doc{n % 3 + 1}"),
            ("--id-column", "next"),
            "12 more right values with its export read by the ids under id",
        ),
    ],
    ids=["honest", "mapped", "unmapped", "dropped", "shifted"],
)
def test_a_table(cli, kit, tmp_path, export, options, sign):
    mappings = {"due.json": {"Amount due": "total"}, "drop.json": {"items.price": None}}
    write_files(tmp_path, mappings | {"rival.csv": export})
    cli("record", "rival", "--kit", kit, "--from", "rival.csv", *options, cwd=tmp_path)
    summary = summary_for(cli, kit)
    assert sign in summary if sign else summary is None


def test_an_encoding_and_a_locale(cli, tmp_path):
    kit, names = tmp_path / "kit", {1: "Müller", 2: "Søren"}
    keys = {f"keys/doc{n}.json": {"number": names[n], "total": 1000 * n + 1} for n in names}
    rows = "".join(f"doc{n};{name};{n}.001\n" for n, name in names.items())
    write_files(tmp_path, keys | {"out.csv": f"id;number;total\n{rows}".encode("cp1252")})
    write_files(tmp_path, {f"docs/doc{n}.txt": name for n, name in names.items()})
    cli("init", kit)
    cli("add", "--kit", kit, "--documents", "docs", "--keys", "keys", cwd=tmp_path)
    for system, encoding, locale in (
        ("fair", "cp1252", "de-DE"),
        ("garbled", "cp1251", "de-DE"),
        ("shrunk", "cp1252", "en-US"),
    ):
        options = ("--from", "out.csv", "--encoding", encoding, "--locale", locale)
        cli("record", system, "--kit", kit, *options, cwd=tmp_path)
    assert summary_for(cli, kit) == (
        "Outputs may be misread: garbled has 2 more right values with its export read as cp1252; "
        "shrunk has 2 more right values with its export read under the locale de-DE."
    )


def with_a_draft(n):
    return {"draft": invoice(n) | {"total": 0}, "final": invoice(n)}


@pytest.mark.parametrize(
    ("output", "options", "place"),
    [
        (with_a_draft, ("--pointer", "/final"), None),
        (with_a_draft, ("--pointer", "/draft"), "final.total"),
        (lambda n: invoice(n) | {"total": {"value": n + 2.5}}, (), "total.value"),
        (
            lambda n: {"data": invoice(n) | {"total": 0}, "words": ["Total", n + 2.5]},
            ("--pointer", "/data"),
            None,
        ),
        (lambda n: invoice(n) | {"items": invoice(n)["items"] * 9}, (), None),
    ],
    ids=["final", "draft", "wrapped", "words of the page", "says too much"],
)
def test_an_envelope(cli, kit, output, options, place):
    record_outputs(kit, "rival", {f"doc{n}.json": output(n) for n in NUMBERS}, *options)
    summary = summary_for(cli, kit)
    assert f'but on 3 under "{place}"' in summary if place else summary is None


def test_a_pointer_to_the_wrong_text(cli, tmp_path):
    kit, texts = tmp_path / "kit", {"p": "Dues are payable on arrival", "q": "No dogs on the pier"}
    for folder in ("pages", "gold"):
        write_files(tmp_path / folder, {f"{name}.txt": text for name, text in texts.items()})
    cli("init", kit)
    cli("add", "--kit", kit, "--documents", tmp_path / "pages", "--keys", tmp_path / "gold")
    outputs = {f"{name}.json": {"title": "Notice", "body": text} for name, text in texts.items()}
    record_outputs(kit, "fair", outputs, "--pointer", "/body")
    record_outputs(kit, "rival", outputs, "--pointer", "/title")
    assert summary_for(cli, kit) == (
        "Outputs may be misread: rival has the right text on 0 of 2 documents as it is read, but "
        'on 2 under "body" in its own files.'
    )


def test_a_text_in_json_that_is_read_whole(cli, tmp_path):
    kit, texts = tmp_path / "kit", {"p": "Счёт оплачен в марте", "q": "Поставка муки задержана"}
    plain = {f"{name}.txt": text for name, text in texts.items()}
    for folder in ("pages", "gold"):
        write_files(tmp_path / folder, plain)
    cli("init", kit)
    cli("add", "--kit", kit, "--documents", tmp_path / "pages", "--keys", tmp_path / "gold")
    record_outputs(kit, "fair", {name: f"[1] {text}" for name, text in plain.items()})
    record_outputs(kit, "rival", {f"{it}.json": json.dumps({"text": texts[it]}) for it in texts})
    assert summary_for(cli, kit) == (
        "Outputs may be misread: rival has the right text on 0 of 2 documents as it is read, but "
        'on 2 under "text" in its own files.'
    )


@pytest.mark.parametrize("unwrap", [(), ("--unwrap", "total")])
def test_unwrapping_an_endpoints_answers(cli, kit, server, unwrap):
    server.replies = [(200, completion(json.dumps(invoice(n)))) for n in NUMBERS]
    cli("record", "rival", "--kit", kit, "--endpoint", server.url, "--model", "m", *unwrap)
    assert summary_for(cli, kit) == (
        "Outputs may be misread: rival scores 0.00 on 3 documents as it is read, but 100.00 "
        "without unwrapping."
        if unwrap
        else None
    )


def test_an_endpoints_pointer_that_was_edited(cli, kit, server):
    server.replies = [(200, completion(json.dumps(invoice(n)))) for n in NUMBERS]
    cli("record", "rival", "--kit", kit, "--endpoint", server.url, "--model", "m")
    for record in kit.glob("raw_outputs/rival/1/*.record.json"):
        edit_json(record, lambda it: it.update(pointer="/model"))
    regenerate_checksums(kit)
    assert "but 100.00 at /choices/0/message/content" in summary_for(cli, kit)


def test_a_pointer_into_json_that_follows_prose(cli, kit):
    outputs = {f"doc{n}.json": f"Here it is: {json.dumps(invoice(n))}" for n in NUMBERS}
    assert "--pointer ''" in record_outputs(kit, "rival", outputs, "--pointer", "/data").err
    assert "but 100.00 read whole" in summary_for(cli, kit)


NOTICE = "Notice\nThe dues are payable on arrival"
TITLED = {"title": "Notice", "body": NOTICE}
TEST = {"id": "t", "type": "present", "text": "dues are payable"}


@pytest.mark.parametrize("key", [{"p.txt": NOTICE}, {"p.jsonl": json.dumps(TEST)}])
@pytest.mark.parametrize(
    ("output", "options", "is_misread"),
    [
        (NOTICE, ("--pointer", "/body"), True),
        (TITLED, ("--pointer", "/title"), True),
        (TITLED, ("--unwrap", "title"), True),
        (TITLED, ("--pointer", "/body"), False),
        (TITLED, ("--unwrap", "body"), False),
    ],
)
def test_readings_of_a_text_under_any_rules(cli, tmp_path, key, output, options, is_misread):
    kit = tmp_path / "kit"
    pages = write_files(tmp_path / "pages", {"p.txt": NOTICE})
    cli("init", kit)
    cli("add", "--kit", kit, "--documents", pages, "--keys", write_files(tmp_path / "keys", key))
    record_outputs(kit, "rival", {"p.txt": output}, *options)
    run = cli("publish", "--kit", kit, "--json").json
    assert [it["kind"] for it in run["disclosures"]] == ["misread_output"] * is_misread
    assert (run["ranking"][0]["score"] < 1) == is_misread


def test_rows_and_columns_of_the_keys_table(cli, tmp_path):
    """Nobody answered doc4 or the column of the checker, so leaving those out hides nothing."""
    kit = tmp_path / "kit"
    truth = table(f"{HEADER},Checked by", lambda n: ",AB") + "doc4,INV-4,1,Nut,1,AB\n"
    lines = "".join(json.dumps({"id": f"doc{n}"} | invoice(n)) + "\n" for n in NUMBERS)
    write_files(tmp_path, {"truth.csv": truth, "out.jsonl": lines, "schema.json": SCHEMA})
    write_files(tmp_path, {"docs/doc1.txt": "1", "docs/doc2.txt": "2", "map.json": {"total": None}})
    cli("init", kit)
    inputs = ("--documents", "docs", "--keys", "truth.csv", "--schemas", "schema.json")
    cli("add", "--kit", kit, *inputs, "--map", "map.json", cwd=tmp_path)
    cli("record", "tool", "--kit", kit, "--from", tmp_path / "out.jsonl")
    publish(kit)
    assert disclosed(kit)[0]["left_out"]["summary"] == (
        "The run leaves out 1 row (doc3) and 1 column (total) of the keys' table that systems "
        "answered."
    )


def test_a_corrected_mapping_is_the_one_that_is_judged_and_shown(cli, kit, tmp_path):
    mappings = {"wrong.json": {"total": None}, "right.json": {"Note": None}}
    write_files(tmp_path, mappings | {"rival.csv": table(f"{HEADER},Note", lambda n: ",x")})
    cli("record", "rival", "--kit", kit, "--from", "rival.csv", "--map", "wrong.json", cwd=tmp_path)
    cli("record", "rival", "--kit", kit, "--map", "right.json", "--reason", "A slip.", cwd=tmp_path)
    cli("record", "plain", "--kit", kit, "--from", "rival.csv", cwd=tmp_path)
    publish(kit)
    (found,) = disclosed(kit)[1].values()
    assert '{"mapping": {"Note": null}}' in found["cases"][0]["note"]
    shown = " ".join(cli("ranking", "--kit", kit).out.split())
    assert "its own layout (plain); converted from its own layout, without Note (rival)." in shown


@pytest.mark.parametrize("removed", [["output"], ["output", "origin"]])
def test_a_failure_that_the_export_does_not_show(cli, kit, tmp_path, removed):
    rows = [{"id": f"doc{n}", "data": invoice(n) if n < 3 else None} for n in NUMBERS]
    write_files(tmp_path, {"rival.json": rows})
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.json", "--pointer", "/data")
    take = kit / "raw_outputs/rival/1"
    edit_json(
        take / "doc1.record.json", lambda it: it.update(dict.fromkeys(removed), status="error")
    )
    (take / "doc1.output.json").unlink()
    regenerate_checksums(kit)
    publish(kit)
    problems = cli("reproduce", "--kit", kit, "--json", code=3).json["problems"]
    assert [(it["system"], it["document"]) for it in problems] == [("rival", "doc1")]


def test_a_document_that_an_export_lacks_is_an_honest_failure(cli, tmp_path):
    write_files(tmp_path, {"truth.csv": table(), "a.csv": table().partition("doc3")[0]})
    cli("compare", "truth.csv", "a.csv", "--kit", "kit", cwd=tmp_path)
    assert disclosed(tmp_path / "kit") == [{}]


def test_a_repeated_entry_hides_no_wrong_pointer(cli, kit, tmp_path):
    rows = [{"id": f"doc{n}", "draft": {"total": 0}, "final": invoice(n)} for n in NUMBERS]
    write_files(tmp_path, {"out.jsonl": "\n".join(map(json.dumps, [*rows, rows[0] | {"ms": 6}]))})
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "out.jsonl", "--pointer", "/draft")
    assert 'under "final.' in summary_for(cli, kit)


def test_answers_under_names_that_the_keys_do_not_have(cli, tmp_path):
    kit, keys = tmp_path / "kit", "id,total\nd1,1\nd2,2\nd3-a,3"
    tables = {"keys": keys, "short": "id,total\nd1,1", "long": f"{keys}\nd4,4"}
    tables["rival"] = keys.replace("-a", "")
    write_files(tmp_path, {f"{name}.csv": text for name, text in tables.items()})
    cli("compare", *(f"{name}.csv" for name in tables), "--kit", kit, cwd=tmp_path)
    (found,) = disclosed(kit)
    assert found["misread_output"]["summary"] == (
        "Outputs may be misread: rival has no answer for 1 document, while its export has answers "
        "under other names (d3)."
    )


def test_the_order_of_the_documents_does_not_steer_the_sample(cli, tmp_path):
    rows = "".join(f"d{n:03},{'Müller' if n % 3 else 'Firm'} {n}\n" for n in range(202))
    text, kit = f"id,vendor\n{rows}", tmp_path / "kit"
    write_files(tmp_path, {"keys.csv": text, "rival.csv": text.encode("cp1252")})
    cli("compare", "keys.csv", "rival.csv", "--encoding", "cp1251", "--kit", kit, cwd=tmp_path)
    assert "read as cp1252" in disclosed(kit)[0]["misread_output"]["summary"]


def poor(n):
    return invoice(n) | {"items": [], "total": 0} | ({"number": "?"} if n > 1 else {})


@pytest.mark.parametrize(
    ("wrapped", "way"),
    [
        (lambda it: completion(json.dumps(it)), "at /choices/0/message/content"),
        (lambda it: {"data": it}, "at /data"),
        (lambda it: {k: {"value": v} for k, v in it.items()}, "read whole, unwrapping value"),
    ],
    ids=["in a string", "in a member", "wrapped"],
)
def test_a_weak_system_whose_envelope_is_not_opened(cli, kit, wrapped, way):
    recorded = record_outputs(kit, "rival", {f"doc{n}.json": wrapped(poor(n)) for n in NUMBERS})
    assert way.split()[-1] in recorded.err
    assert summary_for(cli, kit).endswith(f"{way}.")


@pytest.mark.parametrize("total", [0, 3.5], ids=["differing", "agreeing"])
def test_a_take_from_two_exports(cli, kit, tmp_path, total):
    tables = {
        "first.csv": f"id,total\ndoc1,{total}",
        "second.csv": "id,total\ndoc1,3.5\ndoc2,4.5\ndoc3,5.5",
    }
    write_files(tmp_path, tables)
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "first.csv")
    cli("add", "--kit", kit, "--retire-document", "doc1", "--reason", "A pause")
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "second.csv")
    cli("add", "--kit", kit, "--restore-document", "doc1", "--reason", "Back")
    spliced = "The take of rival draws on several exports, which differ on 1 answer."
    assert summary_for(cli, kit) == (None if total else spliced)
