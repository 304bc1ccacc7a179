"""Keys and outputs that came from a user's table are converted again, and must be the same."""

import shutil

import pytest

from tests.forging import edit_json, reseal
from tests.kits import write_files
from yardstick_kit import Kit, compare, publish, record

TABLE = "Document,Total\ns1.pdf,1.5\ns2.pdf,2.5\n"
RECORD = "raw_outputs/tool/1/s1.record.json"


@pytest.fixture(scope="module")
def compared(tmp_path_factory):
    tables = dict.fromkeys(["truth.csv", "tool.csv", "zeta.csv"], TABLE)
    folder = write_files(tmp_path_factory.mktemp("tables"), tables)
    compare(*(folder / name for name in tables), kit=folder / "kit")
    return folder / "kit"


@pytest.fixture
def kit(compared, tmp_path):
    return shutil.copytree(compared, tmp_path / "kit")


def faults(kit):
    reseal(kit, next(kit.glob("expected/runs/*")))
    return [(it.kind, it.system, it.document) for it in Kit(kit).reproduce().problems]


def test_an_untouched_kit_with_a_system_that_has_no_table(kit, tmp_path):
    outputs = write_files(tmp_path / "outputs", {"s1.json": {"total": 1.5}})
    record(kit, "partial", source=outputs)
    record(kit, "echo", command=["echo", "{}", "{document}"])
    publish(kit, name="later")
    assert Kit(kit).reproduce()


@pytest.mark.parametrize("table", [TABLE.replace("2.5", "9"), TABLE.replace("s2.pdf,2.5\n", "")])
@pytest.mark.parametrize(("name", "system"), [("truth.csv", None), ("tool.csv", "tool")])
def test_an_original_that_gives_something_else(kit, name, system, table):
    next(kit.rglob(name)).write_text(table)
    assert faults(kit) == [("not_as_published", system, "s2")]


def test_an_output_from_another_documents_row(kit):
    edit_json(kit / RECORD, lambda it: it["origin"].update(entry="s2.pdf"))
    assert faults(kit) == [("not_as_published", "tool", "s1")]
    assert "another document" in Kit(kit).reproduce().problems[0].message


@pytest.mark.parametrize(
    "command",
    ["verify", "audit", "ranking", "pack kit.zip", "explore --out site", "publish --name later"],
)
def test_no_command_accepts_what_reproduce_calls_corrupt(cli, kit, tmp_path, command):
    edit_json(kit / RECORD, lambda it: it["origin"].update(entry="s2.pdf"))
    assert faults(kit)
    refusal = cli(*command.split(), "--kit", kit, cwd=tmp_path, code=3)
    assert "another document" in " ".join((refusal.out + refusal.err).split())


def test_an_output_that_hides_its_original(kit):
    edit_json(kit / RECORD, lambda it: it.pop("origin"))
    assert faults(kit) == [("not_as_published", "tool", "s1")]


def test_a_broken_record_hides_no_other_fault(kit):
    edit_json(kit / RECORD, lambda it: it.update(system="other"))
    next(kit.rglob("zeta.csv")).write_text(TABLE.replace("1.5", "9"))
    assert ("not_as_published", "zeta", "s1") in faults(kit)


def test_a_conversion_that_cannot_be_read(kit):
    next(kit.glob("expected/**/*.conversion.json")).write_text("{}")
    assert faults(kit) == [("malformed", None, None)]


def test_a_file_with_one_answer_is_converted_again_too(kit, tmp_path):
    outputs = write_files(tmp_path / "outputs", {f"s{n}.json": {"Sum": n} for n in (1, 2)})
    write_files(tmp_path, {"map.json": {"Sum": "total"}})
    record(kit, "renamed", source=outputs, mapping=tmp_path / "map.json")
    publish(kit, name="later")
    assert list(kit.glob("raw_outputs/renamed/1/originals/*.conversion.json"))
    assert Kit(kit).reproduce()
