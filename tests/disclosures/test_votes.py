"""Ways to turn a rating without replacing a vote."""

import json

import pytest

from tests.forging import disclosed, edit_json, publish
from tests.kits import regenerate_checksums, write_files


@pytest.fixture
def rated(cli, tmp_path):
    """Publishes a kit of some tables of votes, and gives it with its disclosures."""

    def build(*tables, options=("--rules", "bradley-terry")):
        kit = tmp_path / "kit"
        cli("init", kit)
        for number, table in enumerate(tables):
            write_files(tmp_path, {f"{number}.csv": table})
            cli("add", "--kit", kit, "--judgments", tmp_path / f"{number}.csv")
        publish(kit, "first", *options)
        return kit, disclosed(kit)[0]

    return build


def votes(winners, judge="ada", sides="x,y"):
    rows = (f"p{n},{judge},{sides},{winner}\n" for n, winner in enumerate(winners))
    return f"page,judge,a,b,winner\n{''.join(rows)}"


def test_a_judges_votes_again_in_another_file(rated, otherwise):
    kit, found = rated(votes("xxxxyyyyy"), votes("xxxx", sides="y,x"))
    summary = found["counted_twice"]["summary"]
    assert "4 of the run's 13 votes repeat" in summary and "favours x" in summary
    assert list(otherwise(kit, "counted_twice")) == ["y", "x"]


@pytest.mark.parametrize(
    ("again", "kinds"),
    [
        ("p1,ada,,x,y,x", ["counted_twice"]),
        ("P1,Ada,order?,x,y,x", ["counted_twice"]),
        ("p1,ada,Tables?,x,y,x", []),
    ],
)
def test_a_vote_again_in_another_case_or_without_its_question(rated, again, kinds):
    header = "page,judge,question,a,b,winner\n"
    first = f"{header}p1,ada,Order?,x,y,x\np2,ada,Order?,x,y,y\np3,ada,Order?,x,y,y"
    assert list(rated(first, header + again)[1]) == kinds


def test_a_pairs_totals_again(rated):
    header = "a,b,a_wins,b_wins\n"
    _, found = rated(f"{header}x,y,9,4\ny,z,1,1\n", f"{header}y,x,4,9\nz,y,1,1\nx,z,2,3\n")
    assert "13 of the run's 35 votes repeat" in found["counted_twice"]["summary"]


def test_two_judges_with_equal_totals(cli, rated, tmp_path):
    header = "judge,a,b,a_wins,b_wins\n"
    kit, found = rated(f"{header}ada,x,y,6,4\nbo,x,y,6,4")
    write_files(tmp_path, {"more.csv": f"{header}cy,y,x,4,6"})
    cli("add", "--kit", kit, "--judgments", tmp_path / "more.csv", "--credit", "Cy's team")
    publish(kit)
    assert found == disclosed(kit)[1] == {}


@pytest.mark.parametrize(("winners", "stored"), [("yxyxy", 8), ("xxyyy", 5)])
def test_another_teams_votes_are_all_kept_unless_they_open_with_the_frozen_ones(
    cli, tmp_path, winners, stored
):
    kit = tmp_path / "kit"
    cli("init", kit)
    for team, own in (("One", "xxy"), ("Two", winners)):
        write_files(tmp_path, {"votes.csv": "a,b,winner" + "".join(f"\nx,y,{it}" for it in own)})
        cli("add", "--kit", kit, "--judgments", tmp_path / "votes.csv", "--credit", team)
    assert sum(it.read_text().count("\n") for it in kit.glob("data/judgments/*")) == stored


@pytest.mark.parametrize("judges", [("ada", "bo"), ("", "")])
def test_other_judges_may_agree(rated, judges):
    assert rated(votes("xxyyy", judges[0]), votes("xx", judges[1], "y,x"))[1] == {}


@pytest.mark.parametrize("twin", ["\N{CYRILLIC SMALL LETTER U}", "y\u034f", "y\u3164", "y\u2800"])
def test_a_rivals_wins_under_a_name_that_looks_alike(rated, twin):
    _, found = rated(votes("xxy"), votes(["x", twin], sides=f"x,{twin}"))
    assert "share the display name" in found["inconsistent_record"]["summary"]


def test_a_seed_that_turns_the_first_order(rated, otherwise):
    kit, found = rated("a,b,a_wins,b_wins\nx,y,50,51\n", options=("--seed", "1"))
    assert found["changed_rules"]["summary"].endswith("than the default. That favours x.")
    assert list(otherwise(kit, "changed_rules")) == ["y", "x"]


def test_a_seed_that_turns_nothing(rated):
    assert rated(votes("xyyyy"), options=("--seed", "1"))[1] == {}


@pytest.fixture
def rated_again(cli, rated, tmp_path):
    """Publishes some votes, and then a second run with more. Gives the kit."""

    def build(early, late):
        kit, _ = rated(early)
        write_files(tmp_path, {"late.csv": late})
        cli("add", "--kit", kit, "--judgments", tmp_path / "late.csv")
        publish(kit)
        return kit

    return build


@pytest.mark.parametrize(
    ("early", "late", "favoured"),
    [("xyy", "XXXXXX", "X"), ("xxyy", "xxx", "x"), ("xyy", "x", "x")],
    ids=["in another spelling", "breaking a tie", "making a tie"],
)
def test_late_votes_that_move_a_rank(rated_again, early, late, favoured):
    kit = rated_again(votes(early), votes(late, "bo", f"{favoured},y"))
    assert disclosed(kit)[1]["added_later"]["summary"].endswith(f"That favours {favoured}.")


def test_a_pilot_that_was_won_hides_no_later_turn(cli, rated_again, tmp_path):
    kit = rated_again(votes("xxy"), votes("yyyy", "bo"))
    write_files(tmp_path, {"last.csv": votes("xxxxxx", "cy")})
    cli("add", "--kit", kit, "--judgments", tmp_path / "last.csv")
    publish(kit, "third")
    summary = disclosed(kit)[2]["added_later"]["summary"]
    assert summary.endswith("gained 6 votes, and so another order. That favours x.")


def test_copied_ratings_hide_no_late_votes(cli, tmp_path):
    kit, header = tmp_path / "kit", "a,b,a_wins,b_wins\n"
    tables = {"early.csv": f"{header}x,y,2000,2001", "late.csv": f"{header}x,y,300,0"}
    write_files(tmp_path, tables | {"numbers.csv": "system,rating\nx,1500.004\ny,1499.996"})
    cli("init", kit)
    cli("add", "--kit", kit, "--judgments", tmp_path / "early.csv")
    copied = ("--numbers", tmp_path / "numbers.csv", "--numbers-from", "A paper")
    publish(kit, "first", "--rules", "bradley-terry", *copied)
    cli("add", "--kit", kit, "--judgments", tmp_path / "late.csv")
    publish(kit)
    assert disclosed(kit)[1]["added_later"]["summary"].endswith("That favours x.")


def test_a_reason_for_a_file_that_replaces_none(cli, rated, tmp_path):
    kit, _ = rated("a,b,a_wins,b_wins\nx,y,10,12")
    write_files(tmp_path, {"mended.csv": "a,b,a_wins,b_wins\nx,y,10,2"})
    adding = ("add", "--kit", kit, "--judgments", tmp_path / "mended.csv", "--reason", "A typo")
    assert "it counts beside the kit's other judgments" in cli(*adding).err


def test_a_correction_that_is_taken_back(cli, rated, tmp_path):
    kit, _ = rated(votes("xxxyyy"))
    for winners in ("xxxy", "xxxyyy"):
        write_files(tmp_path, {"again.csv": votes(winners)})
        cli("add", "--kit", kit, "--judgments", tmp_path / "again.csv", "--reason", "A slip")
    publish(kit)
    assert disclosed(kit)[1]["replaced_judgments"]["summary"].endswith("0 of 6 votes are gone.")


def test_rows_that_are_taken_for_frozen_ones_are_counted_aloud(cli, rated, tmp_path):
    kit, _ = rated(votes("xxy", ""))
    write_files(tmp_path, {"more.csv": votes("xxyyy", "")})
    added = cli("add", "--kit", kit, "--judgments", tmp_path / "more.csv")
    assert "only 2 of its 5 rows are added" in added.err


def edit_the_second_run(kit, edit):
    edit_json(kit / "expected/runs/2026-01-06-second/manifest.json", edit)
    regenerate_checksums(kit)


def test_late_votes_that_claim_to_replace_a_file_in_use(rated_again):
    kit = rated_again(votes("xyy"), votes("xxxx", "bo"))
    edit_the_second_run(
        kit, lambda run: run["judgments"][1].update(replaces=[run["judgments"][0]["path"]])
    )
    assert list(disclosed(kit)[1]) == ["added_later", "inconsistent_record"]


def test_files_of_votes_in_another_order_than_the_catalogs(rated_again):
    kit = rated_again(votes("xyy"), votes("xyyy", "bo"))
    assert disclosed(kit)[1] == {}
    edit_the_second_run(kit, lambda run: run["judgments"].reverse())
    found = disclosed(kit, code=None)[1]
    assert "lists the judgments otherwise" in found["inconsistent_record"]["summary"]


def test_a_catalog_that_lists_a_file_of_votes_again(rated_again):
    kit = rated_again(votes("xyy"), votes("xyyy", "bo"))
    (first,) = json.loads((kit / "data/catalog/0001.json").read_text())["judgments"]
    again = first | {"replaces": [first["path"]]}
    write_files(kit, {"data/catalog/0003.json": {"format": 2, "judgments": [again]}})
    regenerate_checksums(kit)
    publish(kit, "third")
    assert "a file of judgments again" in disclosed(kit)[2]["inconsistent_record"]["summary"]


def test_a_rating_cannot_rename_its_systems(cli, rated_again):
    kit = rated_again(votes("xyy"), votes("xyyy", "bo"))
    swapped = [{"id": key, "name": name, "records": {}} for key, name in ("xy", "yx")]
    edit_the_second_run(kit, lambda run: run.update(systems=swapped))
    (problem,) = cli("verify", "--kit", kit, "--json", code=3).json["problems"]
    assert problem["message"].startswith("lists systems")
    assert "lists systems" in cli("ranking", "--kit", kit, code=3).err


def test_a_name_that_is_not_unicode_reproduces(rated):
    kit, _ = rated('{"a": "x\\ud800", "b": "y", "winner": "y"}')
    assert disclosed(kit) == [{}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_of_votes_cannot_comment_out_the_next(cli, tmp_path, encoding):
    kit, header = tmp_path / "kit", "a,b,a_wins,b_wins\n"
    write_files(tmp_path, {"own.csv": f"{header}x,y,8,4", "lab.csv": f"{header}x,y,10,90"})
    cli("init", kit)
    cli("add", "--kit", kit, "--judgments", tmp_path / "own.csv")
    (frozen,) = kit.glob("data/judgments/*")
    frozen.write_bytes(f"{frozen.read_text()}#".encode(encoding))
    regenerate_checksums(kit)
    cli("add", "--kit", kit, "--judgments", tmp_path / "lab.csv")
    ranking = publish(kit, "first", "--rules", "bradley-terry", "--json").json["ranking"]
    assert [line["system"] for line in ranking] == ["y", "x"]


@pytest.mark.parametrize(("other", "warns"), [("a", True), ("x", False)], ids=["sides", "names"])
def test_a_system_that_is_named_like_the_other_side(cli, tmp_path, other, warns):
    write_files(tmp_path, {"votes.csv": f"a,b,winner\nb,x,b\nx,b,{other}"})
    outcome = cli("elo", tmp_path / "votes.csv")
    assert ('"b" is both a system and a side' in outcome.err) == warns


@pytest.mark.parametrize(("name", "warns"), [("Draw", True), ("x", False)])
def test_a_system_that_is_named_like_a_tie(cli, tmp_path, name, warns):
    write_files(tmp_path, {"votes.csv": f"a,b,winner\ny,{name},a\ny,{name},b\ny,{name},draw"})
    outcome = cli("elo", tmp_path / "votes.csv")
    assert ("both a system and a word for a tie" in outcome.err) == warns


@pytest.mark.parametrize(("late", "kinds"), [("xxxx", ["added_later"]), ("xyy", [])])
def test_votes_that_come_after_a_run_of_another_track(cli, kit, tmp_path, late, kinds):
    write_files(tmp_path, {"early.csv": votes("xyy"), "late.csv": votes(late, "bo")})
    cli("add", "--kit", kit, "--judgments", tmp_path / "early.csv")
    publish(kit, "second", "--track", "extraction")
    cli("add", "--kit", kit, "--judgments", tmp_path / "late.csv")
    publish(kit, "third", "--track", "preference", "--rules", "bradley-terry")
    assert list(disclosed(kit)[2]) == kinds
