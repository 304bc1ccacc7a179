import io
import random
import subprocess
import sys

import openpyxl
import pytest

from yardstick_kit.core.errors import InputError
from yardstick_kit.sources.judgments import format_judgments, parse_frozen_judgments, read_judgments
from yardstick_scorer.preference import Judgment, Judgments, WinCount

SINGLES = (Judgment("1", "Zoë", "q", "Zoë"), Judgment("2", "q", "Zoë", "both_bad"))
FIRST = '{"page": 1, "a": "Zoë", "b": "q", "winner": "Zoë"}'
SECOND = '{"page": "2", "a": "q", "b": "Zoë", "winner": null, "outcome": "both_bad"}'
FORMS = {
    "jsonl": f"{FIRST}\n\n{SECOND}".encode(),
    "jsonl in utf-16": f"{FIRST}\r\n{SECOND}\r\n".encode("utf-16"),
    "joined files": f"\ufeff{FIRST}\n\ufeff{SECOND}\n".encode(),
    "pasted jsonl": f"```jsonl\n# Monday\n{FIRST}\n{SECOND}\n```\n".encode(),
    "json array": f"[\n{FIRST},\n{SECOND}]".encode(),
    "csv": "page,a,b,winner\n1,Zoë,q,ZOE\u0308\n2,q,Zoë,both_bad\n".encode(),
    "spreadsheet csv": (
        "[Draft] votes\r\n\r\nDocument;System A;System B;Winner;Remark\r\n"
        "1; Zoë ;q;Left;ok\r\n;;;;\r\n2;q;Zoë;Both bad;\r\n"
    ).encode("cp1252"),
}


def parse_judgments(data, name):
    return parse_frozen_judgments([(name, data)], name)


def parse(text):
    return parse_judgments(text.encode(), "votes").rows


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_forms_of_the_same_judgments(data):
    assert parse_judgments(data, "votes").rows == SINGLES


OUTCOMES = ["p", "q", "both_good", "both_bad"]
LAYOUTS = {
    "ties": "model_a,model_b,winner\np,q,model_a\np,q,model_b\np,q,tie\np,q,tie (bothbad)",
    "draws": "a,b,result\np,q,leftvote\np,q,right\np,q,Draw\np,q,bothbad_vote",
    "loser": "Winner,Loser,Tie,Both bad\np,q,,\nq,p,no,0\np,q,yes,\np,q,x,x",
    "one-hot": (
        "model_a,model_b,winner_model_a,winner_model_b,winner_tie,winner_tie_bothbad\n"
        "p,q,1,0,0,0\np,q,0.0,1E+00,0.0,0.0\np,q,FALSE,FALSE,TRUE,FALSE\np,q,,,,1"
    ),
    "json": (
        '{"winner": "p", "loser": "q"} {"a": "p", "b": "q", "winner_a": false, "winner_b": true}'
        '{"a": "p", "b": "q", "winner_tie": 1} {"winner": "p", "loser": "q", "both_bad": true}'
    ),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts_of_the_same_outcomes(text):
    rows = parse(text)
    assert [(row.winner, {row.a, row.b}) for row in rows] == [(it, {"p", "q"}) for it in OUTCOMES]


def test_ties_beside_win_counts_and_a_system_called_tie():
    assert parse("a,b,a_wins,b_wins,ties,both_good\np,q,1,2,3,4") == (WinCount("p", "q", 1, 2, 7),)
    assert parse("a,b,winner\nTie,q,tie")[0].winner == "Tie"


def random_votes(count, page="{}"):
    chance = random.Random(count)
    return [f"{page.format(n)},p,q,{chance.choice('pq')}," for n in range(count)]


REPEATS = {
    "joined": (random_votes(40) * 2, "40 of 80"),
    "joined and sorted": (sorted(random_votes(40) * 2), "40 of 80"),
    "no pages": (random_votes(40, "") * 3, "80 of 120"),
    "joined to its continuation": (random_votes(40)[:25] + random_votes(40), "25 of 65"),
    "one judge's vote twice": (["1,p,q,p,ada", "2,p,q,p,ada", "1,p,q,p,ada"], "1 of 3"),
    "alike by chance": (random_votes(400, ""), None),
    "unanimous": ([",p,q,p,"] * 40, None),
    "unnamed judges who often agree": (random_votes(40) + random_votes(41), None),
    "named judges who agree": ([it + name for name in "xy" for it in random_votes(40)], None),
}


@pytest.mark.parametrize(("lines", "note"), REPEATS.values(), ids=REPEATS)
def test_a_file_joined_to_itself_gets_a_note(lines, note, tmp_path, caplog):
    file = tmp_path / "votes.csv"
    file.write_text("\n".join(["page,a,b,winner,judge", *lines]))
    assert len(read_judgments(file).rows) == len(lines)
    assert f"{note} rows repeat" in caplog.text if note else not caplog.text


@pytest.mark.parametrize(
    ("text", "winner", "column"),
    [
        ("a,b,result,winner\np,q,q,p", "p", "result"),
        ("a,b,winner,vote\np,q,tie,left", "both_good", "vote"),
        ("a,b,winner,winner_b\np,q,p,1", "p", "winner_b"),
        ("a,b,winner,tie\np,q,q,yes", "q", "tie"),
        ("a,b,winner,result,winner_a,winner_b\np,q,P,left,1,0", "p", None),
        ("a,b,winner,result\np,q,p,close call", "p", None),
        ("a,b,winner,result\np,q,both_bad,tie", "both_bad", None),
        ("winner,loser,tie\np,q,1", "both_good", None),
    ],
)
def test_two_outcomes_in_a_row_get_a_warning(text, winner, column, tmp_path, caplog):
    file = tmp_path / "votes.csv"
    file.write_text(text)
    assert read_judgments(file).rows[0].winner == winner
    warning = f'line 2, the outcome is read as {winner}, but "{column}" says otherwise'
    assert warning in caplog.text if column else not caplog.text


def test_a_workbook_of_win_counts():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["MethodA", "MethodB", "A_wins", "B_wins", "A_rate(%)"])
    workbook.active.append(["p", "q", 3.0, 0, 100])
    workbook.save(file)
    assert parse_judgments(file.getvalue(), "votes").rows == (WinCount("p", "q", 3, 0),)


@pytest.mark.parametrize("count", ["1,200", "1.200", "1\u202f200", "1.2E+03", "1200.0"])
def test_counts_as_spreadsheets_format_them(count):
    assert parse(f"a;b;a wins;b wins\np;q;{count};3,00") == (WinCount("p", "q", 1200, 3),)


def test_a_systems_name_beats_a_sides():
    assert parse("a,b,winner\nB,A,a")[0].winner == "A"


def test_names_that_differ_in_case_are_one_system(caplog):
    assert {row.winner for row in parse("a,b,winner\nP,q,a\np,q,a\nq,p,b")} == {"p"}
    assert '"P" is read as "p"' in caplog.text


def test_the_stored_form_reads_back():
    rows = (*SINGLES, WinCount("q", "r", 0, 2, invalid=1), Judgment("", "r", "q", "q", "ada", "x"))
    assert parse_judgments(format_judgments(Judgments(rows)), "votes").rows == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no judgments"),
        ("x,y\n1,2", "no header row"),
        ("a,b,winner\np,q,r\np,q,", '(?s)line 2: the winner "r".*line 3: the winner is missing'),
        ("a,b,winner_a,winner_b\np,q,1,1\np,q,0,0", "(?s)line 2: 2 outcomes.*line 3: 0 outcomes"),
        ("a,b,winner_a,winner_b\np,q,0.5,0.5", 'holds "0.5"'),
        ("winner,loser\np,", "a system is missing"),
        ("winner,loser\ntie,q", "does not name"),
        ("a,b,winner\np,P,p", "compared with itself"),
        ("a,b,winner\np,,p", "a system is missing"),
        ("a,b,winner\np,invalid,p", "cannot name a system"),
        ("a,b,a_wins,b_wins\np,q,-1,2", 'a_wins is "-1"'),
        ("a,b,a_wins,b_wins\np,q,1,2.5", 'b_wins is "2.5"'),
        ("a,b,a_wins,b_wins\np,q,1.000,2", 'a_wins is "1.000"'),
        (FIRST + '\n{"a": "p", "b', "line 2, column 12: not JSON"),
        (FIRST + "\n\n7", "line 3: not a judgment"),
        ('{"a": ["p"], "b": "q"}', "a is neither text nor a number"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


def test_the_papers_own_table(shared_data, paper):
    rows = read_judgments(shared_data / "olmocr" / "ratings.csv").rows
    assert [(r.a_wins, r.b_wins) for r in rows] == [(r.a_wins, r.b_wins) for r in paper.rows]


def test_a_kits_own_judgments_need_no_table_reader():
    program = (
        "import sys; from yardstick_kit.check.rating import parse_frozen_judgments as parse;"
        f"assert parse([('votes', {FIRST.encode()!a})], 'votes').rows; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "yardstick_kit.sources.judgments" in loaded
    assert "yardstick_kit.sources.tables" not in loaded
