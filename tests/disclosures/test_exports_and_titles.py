"""Exports and folders, and the titles by which their answers find their documents."""

import pytest

from tests.forging import disclosed, publish
from tests.kits import record_outputs, write_files

SCHEMA = {"type": "object", "properties": {"shop": {"type": "string"}}}
EXPORT = "file,shop\nbaker.txt,Baker\ngrocer.txt,Grocer\n"


@pytest.fixture
def kit(cli, tmp_path):
    files = {"baker.txt": "Baker", "grocer.txt": "Grocer", "s.json": SCHEMA, "rival.csv": EXPORT}
    keys = {"baker.json": {"shop": "Baker"}, "grocer.json": {"shop": "Grocer"}}
    write_files(tmp_path, files | keys)
    cli("init", tmp_path / "kit")
    return tmp_path / "kit"


@pytest.fixture
def entitle(cli, kit, tmp_path):
    def add(first, second, code=0):
        rows = f"d1,baker.txt,baker.json,s.json,{first}\nd2,grocer.txt,grocer.json,s.json,{second}"
        write_files(tmp_path, {"list.csv": f"id,document,key,schema,title\n{rows}"})
        return cli("add", "--kit", kit, "--list", tmp_path / "list.csv", code=code)

    add("baker.txt", "grocer.txt")
    record_outputs(kit, "ours", {"d1.json": {"shop": "Baker"}, "d2.json": {}})
    return add


@pytest.mark.parametrize("form", ["{}.txt", "{}.v2", "old/{}"])
def test_titles_that_are_exchanged_before_a_rivals_export(cli, kit, entitle, tmp_path, form):
    entitle(form.format("grocer"), form.format("baker"))
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    publish(kit)
    (run,) = cli("reproduce", "--kit", kit, "--json").json["runs"]
    exchanged, chosen = run["disclosures"]
    assert [it["note"] for it in exchanged["cases"]] == ["took a name of d2", "took a name of d1"]
    assert "chose 2 answers in the export of rival" in chosen["summary"]


def test_titles_that_are_exchanged_only_while_a_rival_is_recorded(kit, entitle):
    entitle("grocer.txt", "baker.txt")
    record_outputs(kit, "rival", {f"{it.lower()}.json": {"shop": it} for it in ("Baker", "Grocer")})
    entitle("baker.txt", "grocer.txt")
    publish(kit)
    assert "2 documents got the title of another" in disclosed(kit)[0]["changed_reading"]["summary"]


def test_nicer_titles_are_no_disclosure(kit, entitle):
    entitle("The bakery", "grocer")
    publish(kit)
    assert disclosed(kit) == [{}]


def test_a_title_by_which_an_export_knows_its_document_stays(cli, kit, entitle, tmp_path):
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    assert 'Keep the title "baker.txt"' in entitle("The bakery", "grocer.txt", code=2).err
    publish(kit)
    assert disclosed(kit) == [{}]


def test_supplying_withheld_documents_changes_no_tag(cli, kit, tmp_path):
    cli("add", "--kit", kit, "--keys", tmp_path / "rival.csv")
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    pages = write_files(tmp_path / "pages", {"baker.txt": "Baker", "grocer.txt": "Grocer"})
    cli("add", "--kit", kit, "--documents", pages)
    publish(kit)
    assert disclosed(kit) == [{}]


def test_files_that_are_supplied_between_two_recordings(cli, kit, tmp_path):
    cli("add", "--kit", kit, "--keys", tmp_path / "rival.csv")
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    pages = {f"{it.lower()}.txt": f'{{"shop": "{it}"}}' for it in ("Baker", "Grocer")}
    cli("add", "--kit", kit, "--documents", write_files(tmp_path / "pages", pages))
    cli("record", "ours", "--kit", kit, "--", "cat", "{document}")
    publish(kit)
    summary = disclosed(kit)[0]["unequal_terms"]["summary"]
    assert "2 documents was supplied after some systems were recorded, and before ours" in summary


def test_new_titles_hide_no_answer_in_a_kept_export(cli, kit, entitle, tmp_path):
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv", "--limit", "1")
    entitle("baker.txt", "The shop")
    entitle("baker.txt", "The other shop")
    publish(kit)
    cases = disclosed(kit)[0]["left_out"]["cases"]
    assert [(it["system"], it["document"]) for it in cases] == [("rival", "d2")]


@pytest.mark.parametrize(
    ("second", "kinds"),
    [(None, ["left_out"]), ("Butcher", ["mixed_take"]), ("Grocer", [])],
    ids=["stopped", "going on with another answer", "going on"],
)
@pytest.mark.parametrize("first", [{"firm": "Bakery"}, "Sorry"], ids=["readable", "unreadable"])
def test_a_converted_folder_that_is_recorded_in_part(
    cli, kit, entitle, tmp_path, first, second, kinds
):
    files = {"d1.json": first, "d2.json": {"firm": "Grocer"}}
    folder = write_files(tmp_path / "rival", files)
    write_files(tmp_path, {"map.json": {"firm": "shop"}})
    recording = ("record", "rival", "--kit", kit, "--from", folder, "--map", tmp_path / "map.json")
    cli(*recording, "--limit", "1")
    if second:
        write_files(folder, {"d2.json": {"firm": second}})
        cli(*recording)
    publish(kit)
    assert list(disclosed(kit)[0]) == kinds


def test_a_conversion_that_nobody_asked_for_is_noted(cli, kit, entitle, tmp_path):
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    publish(kit)
    shown = " ".join(cli("reproduce", "--kit", kit).out.split())
    assert "Post-processing differs: none (ours); converted from its own layout (rival)." in shown


def test_a_new_title_that_takes_a_spare_row(cli, kit, entitle, tmp_path):
    write_files(tmp_path, {"rival.csv": f"{EXPORT}butcher.txt,Butcher\n"})
    entitle("butcher.txt", "grocer.txt")
    cli("record", "rival", "--kit", kit, "--from", tmp_path / "rival.csv")
    publish(kit)
    (case,) = disclosed(kit)[0]["changed_reading"]["cases"]
    assert (case["document"], case["note"]) == (
        "d1",
        "has the answer that its export calls butcher.txt",
    )


def test_exports_agree_although_the_first_was_read_before_a_field_existed(
    cli, kit, entitle, tmp_path
):
    header, late = "file,shop,payee\n", "cheque.txt,,Ada\n"
    files = {
        "all.csv": f"{header}baker.txt,Baker,\ngrocer.txt,Grocer,\n{late}",
        "rest.csv": header + late,
        "cheque.txt": "Pay Ada",
        "cheque.json": {"payee": "Ada"},
        "payee.json": {"type": "object", "properties": {"payee": {"type": "string"}}},
    }
    write_files(tmp_path, files)
    cli("record", "rival", "--kit", kit, "--from", "all.csv", cwd=tmp_path)
    late_task = ("--documents", "cheque.txt", "--keys", "cheque.json", "--schemas", "payee.json")
    cli("add", "--kit", kit, *late_task, cwd=tmp_path)
    cli("record", "rival", "--kit", kit, "--from", "rest.csv", cwd=tmp_path)
    publish(kit)
    assert "mixed_take" not in disclosed(kit)[0]
