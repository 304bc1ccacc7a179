import json
import unicodedata

import openpyxl
import pymupdf
import pytest

from tests.kits import SCHEMA, invoice, write_files
from yardstick_kit.authoring.creating import create_kit
from yardstick_kit.core.catalog import read_catalog
from yardstick_kit.core.kit import Kit


@pytest.fixture
def add(cli, tmp_path):
    create_kit(tmp_path / "new")
    write_files(tmp_path, {"schema.json": SCHEMA})
    return lambda *options, code=0: cli("add", "--kit", "new", *options, cwd=tmp_path, code=code)


FOLDERS = ("--documents", "docs", "--keys", "keys", "--schemas", "schema.json")


def frozen(tmp_path):
    return read_catalog(Kit(tmp_path / "new")).documents


def pdf(pages, **saving):
    document = pymupdf.open()
    for _ in range(pages):
        document.new_page()
    return document.tobytes(**saving)


def test_names_are_matched_in_any_case_and_form_and_kept_as_titles(add, tmp_path):
    decomposed = unicodedata.normalize("NFD", "Rechnung März")
    files = {f"docs/{decomposed}.PDF": pdf(12), "keys/rechnung märz.JSON": invoice(1)}
    files |= {"docs/請求書.txt": "text", "keys/請求書.txt.json": invoice(2), "docs/.DS_Store": "x"}
    files |= {"docs/scan.jpg": pdf(1), "keys/scan.json": invoice(3)}
    write_files(tmp_path, files)
    add(*FOLDERS, "--locale", "de-DE")
    by_title = {document.title: document for document in frozen(tmp_path).values()}
    assert set(by_title) == {"Rechnung März.PDF", "請求書.txt", "scan.jpg"}
    long = by_title["Rechnung März.PDF"]
    assert long.path == "data/documents/Rechnung-Marz.pdf"
    assert long.tags == {"file_type": ["pdf"], "language": ["de"], "length": ["10-plus-pages"]}
    assert by_title["scan.jpg"].file_type == "pdf"
    assert len({document.schema for document in by_title.values()}) == 1
    assert "0 new documents" in add(*FOLDERS).out


def test_every_fault_is_named_and_nothing_is_added(add, tmp_path):
    locked = pdf(1, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret")
    documents = {"good.txt": "a", "syntax.txt": "b", "type.txt": "c", "cut.pdf": b"%PDF-1.7\n"}
    keys = dict.fromkeys(("good", "cut", "locked"), invoice(1))
    keys |= {"syntax": '{\n "total": 1,,\n}', "type": {"total": "many"}}
    write_files(tmp_path / "docs", documents | {"locked.pdf": locked})
    write_files(tmp_path / "keys", {f"{name}.json": key for name, key in keys.items()})
    errors = add(*FOLDERS, code=2).err
    for cause in (
        "syntax.json: line 2, column 13",
        "type.json: at /total",
        "cut.pdf",
        "locked.pdf",
    ):
        assert cause in errors
    assert not list((tmp_path / "new/data").iterdir())


def test_a_document_without_a_key_is_refused(add, tmp_path):
    write_files(tmp_path, {"docs/a.txt": "a", "docs/b.txt": "b", "keys/a.json": invoice(1)})
    assert "b.txt: has no answer key" in add(*FOLDERS, code=2).err


def test_a_null_only_warns(add, tmp_path):
    write_files(tmp_path, {"docs/a.txt": "a", "keys/a.json": invoice(1) | {"total": None}})
    assert "null where the schema allows none: /total" in add(*FOLDERS).err


@pytest.mark.parametrize("form", ["csv", "excel-csv", "utf-16", "xlsx"])
def test_a_list_as_spreadsheets_save_it(add, tmp_path, form):
    write_files(tmp_path, {"docs/café.txt": "a", "keys/a.json": invoice(1)})
    rows = [["Bake-off"], [], ["File Name", "Key", "Title", "Challenge"]]
    rows += [["docs\\Café.TXT", "keys/a.json", "Café, bar", "Rotated; noisy"], []]
    if form == "xlsx":
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(tmp_path / "list")
    else:
        mark, encoding = {
            "csv": (",", "utf-8"),
            "excel-csv": (";", "cp1252"),
            "utf-16": ("\t", "utf-16"),
        }[form]
        text = "".join(mark.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)
        (tmp_path / "list").write_bytes(text.encode(encoding))
    add("--list", "list", "--schemas", "schema.json")
    (document,) = frozen(tmp_path).values()
    assert (document.id, document.title) == ("cafe", "Café, bar")
    assert document.tags["challenge"] == ["noisy", "rotated"]


def test_a_bad_row_is_named_by_its_line(add, tmp_path):
    write_files(
        tmp_path,
        {"a.txt": "a", "a.json": {}, "list.csv": "document,key\na.txt,a.json\nb.txt,a.json"},
    )
    assert "list.csv: line 3: no document file b.txt" in add("--list", "list.csv", code=2).err


def test_a_withheld_document_leaves_only_its_hash(add, tmp_path):
    write_files(tmp_path, {"docs/a.txt": "private", "keys/a.json": invoice(1)})
    add(*FOLDERS, "--withheld", "--source", "Our archive")
    document = frozen(tmp_path)["a"]
    assert document.withheld
    assert len(document.sha256) == 64
    assert not (tmp_path / "new/data/documents").exists()


def test_a_recorded_task_is_frozen(cli, kit, tmp_path):
    write_files(tmp_path, {"doc1.txt": "another", "doc1.json": invoice(9)})
    add = ("add", "--kit", kit, "--keys", tmp_path / "doc1.json")
    assert "Say why with --reason" in cli(*add, code=2).err
    refusal = cli(*add, "--reason", "x", "--documents", tmp_path / "doc1.txt", code=2)
    assert "changes the document of doc1" in refusal.err


def test_judgments_that_grew_are_not_counted_twice(add, tmp_path):
    votes = [{"page": f"p{n}", "a": "x", "b": "y", "winner": "x"} for n in range(3)]
    for count in (2, 3):
        write_files(tmp_path, {"votes.jsonl": "\n".join(map(json.dumps, votes[:count]))})
        add("--judgments", "votes.jsonl")
    stored = sorted((tmp_path / "new/data/judgments").iterdir())
    assert sorted(len(path.read_text().splitlines()) for path in stored) == [1, 2]
    assert "no judgment that the kit lacks" in add("--judgments", "votes.jsonl", code=2).err


def test_corrected_judgments_replace_the_frozen_ones(add, tmp_path):
    for last_winner, options, code in (
        ("x", (), 0),
        ("y", (), 2),
        ("y", ("--reason", "A slip."), 0),
    ):
        rows = f"page,a,b,winner\np1,x,y,x\np2,x,y,y\np3,x,y,{last_winner}"
        write_files(tmp_path, {"votes.csv": rows})
        add("--judgments", "votes.csv", *options, code=code)
    (current,) = read_catalog(Kit(tmp_path / "new")).judgments
    assert (current.replaces, current.reason) == (["data/judgments/votes.jsonl"], "A slip.")
    assert len((tmp_path / "new" / current.path).read_text().splitlines()) == 3


def test_a_document_cannot_be_withheld_once_it_is_in(add, tmp_path):
    write_files(tmp_path, {"docs/a.txt": "private", "keys/a.json": invoice(1)})
    add(*FOLDERS)
    assert "To withhold it, start a new kit" in add(*FOLDERS, "--withheld", code=2).err


def test_the_language_follows_a_corrected_locale(add, tmp_path):
    write_files(tmp_path, {"docs/a.txt": "a", "keys/a.json": invoice(1)})
    add(*FOLDERS, "--locale", "en-US")
    add("--keys", "keys", "--locale", "de-DE")
    assert frozen(tmp_path)["a"].tags["language"] == ["de"]


def test_the_shipped_kit_is_never_written_to(cli, tmp_path):
    assert "yardstick-kit init" in cli("publish", cwd=tmp_path, code=2).err


def test_text_documents_in_the_folder_of_their_keys(add, tmp_path):
    write_files(tmp_path, {"both/a.txt": "A page"})
    assert "in separate folders" in add("--documents", "both", "--keys", "both", code=2).err
