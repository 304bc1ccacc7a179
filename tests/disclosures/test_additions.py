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
    edit_the_last_catalog(contest.kit, lambda it: it.pop("after_outputs"))
    assert contest.late_documents() == "de"


@pytest.fixture
def witnessed(cli, lost):
    """The same contest, whose files are in the history of a text run."""
    pages = write_files(lost.folder / "pages", {"page.txt": "Any text"})
    gold = write_files(lost.folder / "gold", {"page.txt": "Any text"})
    cli("add", "--kit", lost.kit, "--documents", pages, "--keys", gold, "--track", "text")
    record_outputs(lost.kit, "reader", {"page.txt": "Any text"}, "--track", "text")
    publish(lost.kit, "text", "--track", "text")
    return lost


def edit_the_last_catalog(kit, edit):
    edit_json(max(kit.glob("data/catalog/*")), edit)
    regenerate_checksums(kit)


def test_a_run_of_another_track_dates_late_documents(witnessed):
    witnessed.play("ours", "de")
    edit_the_last_catalog(witnessed.kit, lambda it: it.pop("after_outputs"))
    assert witnessed.late_documents() == "de"


def test_a_run_of_another_track_dates_a_late_key(cli, witnessed):
    kit, keys = witnessed.kit, write_files(witnessed.folder / "new", {"b.json": {"winner": "ours"}})
    cli("add", "--kit", kit, "--keys", keys, "--reason", "typo")
    edit_the_last_catalog(kit, lambda it: it.update(before_outputs=["b"]))
    publish(kit, "z", "--track", "extraction")
    assert list(disclosed(kit)[0]) == ["revised_key"]


@pytest.mark.parametrize(
    ("omitted", "clause"),
    [
        ("raw_outputs/rival/", "omits files of an earlier run"),
        ("expected/runs/", "omit each other"),
    ],
)
def test_a_history_that_omits_what_another_track_has(witnessed, omitted, clause):
    def omit(run):
        run["history"] = {p: it for p, it in run["history"].items() if not p.startswith(omitted)}

    publish(witnessed.kit, "z", "--track", "extraction", "--without-system", "rival")
    edit_json(witnessed.kit / "expected/runs/2026-01-06-z/manifest.json", omit)
    regenerate_checksums(witnessed.kit)
    assert clause in disclosed(witnessed.kit)[0]["inconsistent_record"]["summary"]


def test_a_child_with_a_shorter_history_is_still_the_latest_run(cli, witnessed):
    kit = witnessed.kit
    for name in ("y", "x"):
        publish(kit, name, "--track", "extraction")
    edit_json(kit / "expected/runs/2026-01-06-x/manifest.json", lambda run: run.update(history={}))
    regenerate_checksums(kit)
    assert cli("ranking", "--kit", kit, "--json").json["id"] == "2026-01-06-x"


def test_late_keys_in_empty_places(cli, contest):
    def key_only(winner):
        keys = write_files(
            contest.folder / winner, {f"{it}.json": {"winner": winner} for it in "de"}
        )
        rows = "".join(f"\n{it},yes,{keys / it}.json" for it in "de")
        write_files(contest.folder, {"list.csv": f"id,withheld,key{rows}"})
        cli("add", "--kit", contest.kit, "--list", contest.folder / "list.csv")

    contest.add("ours", "a")
    contest.add("rival", "bc")
    key_only("nobody")
    contest.record("abc")
    key_only("ours")
    contest.record("de")
    assert contest.late_documents() == "de"
