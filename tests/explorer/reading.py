"""Reading the explorer's pages as a person would, and what the command line says they should."""

import re

from playwright.sync_api import expect

from tests.conftest import run_cli

# Rescoring shares its cores with other tests.
expect.set_options(timeout=60_000)

BADGES = re.compile(r"( pads its output)?( \d+ unread)?$")

# What has scrolled into sight is built only after the next frame, and may then load more.
_AT_REST = """async () => {
    const unseen = document.querySelectorAll('.unseen').length;
    for (let frame = 0; unseen && frame < 3; frame++) await new Promise(requestAnimationFrame);
    const built = unseen !== document.querySelectorAll('.unseen').length;
    return !built && !document.querySelector('[aria-busy]');
}"""


def settled(page):
    expect(page.locator("h1")).to_be_visible()
    while not page.evaluate(_AT_REST):
        expect(page.locator("[aria-busy]")).to_have_count(0)
    return page


def rows_of(page, label):
    rows = page.get_by_role("table", name=label, exact=True).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )


def filter_by(page, tag, value):
    page.locator(f"#filter-{tag}").select_option(f"{tag}={value}")
    expect(page.locator(".filters button b").get_by_text(value, exact=True)).to_be_visible()
    return settled(page)


def field(page, path):
    return page.locator(f'[data-field="{path}"]')


def columns_of(page, label):
    """A table's cells by the header of their column."""
    rows = rows_of(settled(page), label)
    headers = page.get_by_role("table", name=label, exact=True).locator("thead th")
    return dict(zip(headers.all_text_contents(), map(list, zip(*rows, strict=True)), strict=True))


def assert_ranking_is_the_clis(page, kit, run, *slices, intervals=True, metric=None):
    """Every column that the page and the Markdown export share, and they share all but the plot."""
    options = [word for name in slices for word in ("--slice", name)]
    options += ["--metric", metric] if metric else []
    command = ("ranking", "--kit", kit, "--run", run, *options)
    lines = run_cli(*command, "--format", "md").out.splitlines()
    start = next(at for at, line in enumerate(lines) if line.startswith("| Rank"))
    headers, _, *rows = (line[2:-2].split(" | ") for line in lines[start : lines.index("", start)])
    expected = {
        header: [cell.replace("pads its output", "").strip() for cell in cells]
        for header, cells in zip(headers, zip(*rows, strict=True), strict=True)
    }
    expected["System"] = [line["name"] for line in run_cli(*command, "--json").json["ranking"]]
    if not intervals:
        expected |= dict.fromkeys(("95% interval", "Tied with"), ["-"] * len(rows))
    shown = {
        header: [BADGES.sub("", cell).replace(" – ", " to ").replace("–", "-") for cell in cells]
        for header, cells in columns_of(page, "Ranking").items()
        if any(cells)
    }
    assert shown == expected
