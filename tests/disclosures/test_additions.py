"""Late documents behind an earlier stage that flatters, or behind an id that the kit knew."""

import pytest

from tests.forging import disclosed, edit_json, publish
from tests.kits import record_outputs, regenerate_checksums, write_files

SCHEMA = {"type": "object", "properties": {"winner": {"type": "string"}}}


class Contest:
    """A kit of two systems, in which only one of them gets a document right."""

    def __init__(self, cli, folder):
        self.cli, self.folder, self.kit = cli, folder, folder / "kit"
        write_files(folder, {"schema.json": SCHEMA})
        cli("init", self.kit)

    def add(self, winner, names, *options):
        batch = self.folder / f"{winner}-{names}"
        write_files(batch / "docs", {f"{it}.txt": f"{it} for {winner}" for it in names})
        write_files(batch / "keys", {f"{it}.json": {"winner": winner} for it in names})
        inputs = ("--documents", batch / "docs", "--keys", batch / "keys")
        inputs += ("--schemas", self.folder / "schema.json", "--track", "extraction")
        self.cli("add", "--kit", self.kit, *inputs, *options)

    def record(self, names, systems=("ours", "rival")):
        for system in systems:
            outputs = {f"{it}.json": {"winner": system} for it in names}
            record_outputs(self.kit, system, outputs, "--track", "extraction")

    def play(self, winner, names):
        self.add(winner, names)
        self.record(names)

    def late_documents(self):
        publish(self.kit, "z", "--track", "extraction")
        found = disclosed(self.kit, "--run", "2026-01-06-z")[0].get("added_later", {"cases": []})
        return "".join(case["document"] for case in found["cases"])


@pytest.fixture
def contest(cli, tmp_path):
    return Contest(cli, tmp_path)


@pytest.fixture
def lost(contest):
    """The rival leads, two to one."""
    contest.add("ours", "a")
    contest.add("rival", "bc")
    contest.record("abc")
    return contest


@pytest.mark.parametrize("published", [True, False])
def test_a_pilot_that_was_won_hides_no_later_turn(contest, published):
    for winner, names in (("ours", "a"), ("rival", "bc")):
        contest.play(winner, names)
        if published:
            publish(contest.kit, names)
    contest.play("ours", "de")
    assert contest.late_documents() == "de"


def test_a_run_in_between_that_left_out_the_rivals_documents(lost):
    publish(lost.kit, "first")
    publish(lost.kit, "second", "--without-document", "b", "--without-document", "c")
    lost.play("ours", "de")
    assert lost.late_documents() == "de"


def test_a_document_that_comes_back_is_not_late(lost):
    publish(lost.kit, "first")
    publish(lost.kit, "second", "--without-document", "b")
    assert lost.late_documents() == ""


def test_late_documents_that_also_take_the_rivals_rank(lost):
    lost.add("ours", "def")
    lost.record("def", ["ours"])
    lost.record("de", ["rival"])
    assert lost.late_documents() == "def"


def test_late_documents_that_come_through_another_track(cli, lost):
    pages = write_files(lost.folder / "pages", {f"{it}.txt": f"{it} for ours" for it in "de"})
    gold = write_files(lost.folder / "gold", {f"{it}.txt": "Any text" for it in "de"})
    cli("add", "--kit", lost.kit, "--documents", pages, "--keys", gold, "--track", "text")
    lost.play("ours", "de")
    assert lost.late_documents() == "de"


def test_late_documents_in_the_place_of_unrecorded_ones(contest):
    contest.add("ours", "a")
    contest.add("rival", "bcde")
    contest.record("abc")
    contest.play("ours", "de")
    assert contest.late_documents() == "de"


@pytest.mark.parametrize(
    ("track", "note"),
    [("text", "was moved to the text track"), ("extraction", "was exchanged for another file")],
)
def test_an_unrecorded_document_that_is_taken_out(cli, contest, track, note):
    contest.add("ours", "a")
    contest.add("rival", "b")
    contest.record("a")
    if track == "text":
        gold = write_files(contest.folder / "gold", {"b.txt": "Any text"})
        pages = contest.folder / "rival-b/docs"
        cli("add", "--kit", contest.kit, "--documents", pages, "--keys", gold, "--track", track)
    else:
        contest.play("neither", "b")
    publish(contest.kit, "first", "--track", "extraction")
    assert disclosed(contest.kit)[0]["left_out"]["cases"] == [
        {"note": note, "system": None, "document": "b"}
    ]


@pytest.mark.parametrize("is_moved", [True, False], ids=["in another track", "left out"])
def test_late_documents_under_ids_that_were_parked(cli, contest, is_moved):
    contest.add("ours", "a")
    contest.add("rival", "bcde")
    if is_moved:
        gold = write_files(contest.folder / "gold", {f"{it}.txt": "Any text" for it in "de"})
        cli("add", "--kit", contest.kit, "--keys", gold, "--track", "text")
    contest.record("abc")
    left_out = ("--without-document", "d", "--without-document", "e") * (not is_moved)
    publish(contest.kit, "first", "--track", "extraction", *left_out)
    contest.play("ours", "de")
    edit_json(max(contest.kit.glob("data/catalog/*")), lambda it: it.pop("after_outputs"))
    regenerate_checksums(contest.kit)
    assert contest.late_documents() == "de"
