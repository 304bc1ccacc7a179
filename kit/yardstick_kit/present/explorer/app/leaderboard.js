// The ranking under the chosen metric and filters, and what qualifies it.
"use strict";

function leaderboardView(context) {
  const { run, route } = context;
  const documents = filteredDocuments(run, route);
  const withheld = run.documents.filter((entry) => entry.withheld);
  const ranks = documents.length > 0 && run.ranking.length > 0;
  const node = el("div.sheet",
    runHeading(context, `${counted(run.systems.length, "system")} on ${counted(run.documents.length, "document")}`),
    filterBar(run, route, el("a.pushed", { href: route.to("documents").href }, "See these documents →")),
    documents.length ? rankingBlock(context) : notice("No document carries all of these tags."),
    withheld.length ? withheldNotice(run, withheld, route) : null,
    later(checksOf(run), ({ notes }) => notes.map((note) => el("p.footnote", own(note))), ""),
    run.unranked.length ? unrankedBlock(context) : null,
    ranks ? breakdownsBlock(context) : null,
    auditBlock(context),
    run.parent ? changesBlock(context) : null,
    run.slices.length && run.ranking.length ? slicesBlock(context) : null);
  return { title: "Leaderboard", node };
}

// The published ranking is drawn at once. The recomputed one replaces it, and then gains intervals.
function rankingBlock(context) {
  const { run, route } = context;
  if (!run.ranking.length) return notice("No system has an output for every document, so none is ranked.");
  const metric = metricOf(run, route);
  const isPublished = metric === run.metrics[0] && !route.slices.length;
  const block = el("div.later.ranking", { "aria-busy": true });
  const draw = (selection, firmness) => {
    const focused = document.activeElement?.id;
    const rows = selection?.standings(metric) ?? (isPublished ? run.ranking : []);
    const columns = rankingColumns(context, rows, selection, firmness);
    if (!selection && !rows.length) fill(block, el("p.waiting", "Scoring every output…"));
    else if (!rows.length) fill(block, firmness === null ? staticNotice(context) : notice(`${metric.title} applies to none of these documents.`));
    else fill(block, leadSentence(selection, firmness), columnTable("Ranking", columns, rows), rankingNotes(context, columns, selection, firmness), tiesNote(context, firmness));
    document.getElementById(focused)?.focus({ preventScroll: true });
  };
  draw(null);
  selectionOf(context)
    .then((selection) => draw(selection))
    .then(() => firmnessOf(context))
    .then(async (firmness) => draw(await selectionOf(context, firmness), firmness))
    .catch((error) => block.append(el("p.notice.failure", { role: "alert" }, error.message)))
    .finally(() => block.removeAttribute("aria-busy"));
  return block;
}

// Each column is [header, cell of a row]. A header that starts with "#" heads numbers.
const columnTable = (label, columns, rows) =>
  pinnedTable(label, columns.map(([header]) => header), rows.map((row) => el("tr", columns.map(([, cell]) => cell(row)))));

// Who leads and how firmly, in the audit's words.
function leadSentence(selection, firmness) {
  if (!selection) return el("p.soft", "These are the published scores. Scoring every output…");
  if (firmness === undefined) return el("p.soft", "Working out intervals and ties…");
  return firmness?.lead ? el("p.standing", own(firmness.lead)) : null;
}

const nameColumns = ({ run, route }, badge = () => null, idPrefix = null) => [
  ["#Rank", ({ rank }) => el("td.rank", String(rank))],
  ["System", ({ system }) => el("th", { scope: "row" },
    el("a", { id: idPrefix && idPrefix + system, href: route.to("documents", { sort: `system:${system}` }).href }, systemLabel(systemName(run, system))), badge(system))],
];

function rankingColumns(context, rows, selection, firmness) {
  const { run, route } = context;
  const metric = metricOf(run, route);
  const [shown, scale] = [(figure) => shownFigure(metric, figure), metric.is_share ? 100 : 1];
  const intervals = new Map(firmness?.intervals.map((interval) => [interval.system, interval]));
  const spanOf = ({ system, score }) => {
    const interval = intervals.get(system);
    return { value: scale * score, low: interval && scale * interval.low, high: interval && scale * interval.high };
  };
  const plot = new IntervalPlot(rows.map(spanOf), [scale * (metric.lowest ?? -Infinity), scale * (metric.highest ?? Infinity)]);
  const padded = (system) => selection?.isPadded(system)
    ? [" ", el("span.badge.missing_value", { title: "It often returns far more words than the page has." }, "pads its output")]
    : null;
  const unread = (system) => (selection?.unread(system) ? [" ", el("span.badge.wrong_value", `${grouped(selection.unread(system))} unread`)] : null);
  const precision = rows.length && selection && selection.isPadded(rows[0].system) !== null && run.metrics.find(({ name }) => name === "precision");
  const withInterval = (cell) => ({ system }) => (intervals.has(system) ? cell(intervals.get(system)) : el("td.number.soft", "–"));
  return [
    ...nameColumns(context, (system) => [padded(system), unread(system)], "system-"),
    [`#${metric.title}`, ({ score }) => el("td.number.score", shown(score))],
    publishedColumn(context, rows),
    precision && precision !== metric && ["#Precision", ({ system }) => el("td.number.precision", percent(selection.figure(precision, system)))],
    [plot.axis("Plot of scores and intervals"), (row) => plot.cell(spanOf(row))],
    ["Tied with", withInterval(({ tied_with: tied }) => el("td.ties", tieMarks(run, rows, tied)))],
    ["#95% interval", withInterval(({ low, high }) => el("td.number.soft.range", `${shown(low)} – ${shown(high)}`))],
    repeatsColumn(metric, firmness),
    ...(selection ? expenseColumns(selection, metric, rows) : []),
  ].filter(Boolean);
}

// Only where the published ranking reads otherwise than the recomputed one.
function publishedColumn({ run, route }, rows) {
  const metric = metricOf(run, route);
  const text = (line) => (line ? `${shownFigure(metric, line.score)} (rank ${line.rank})` : "unranked");
  const published = ({ system }) => text(run.ranking.find((line) => line.system === system));
  if (metric !== run.metrics[0] || route.slices.length || rows.every((row) => published(row) === text(row))) return null;
  return ["#Published", (row) => (published(row) === text(row) ? el("td.number.soft", "same") : el("td.number.loss", published(row)))];
}

function repeatsColumn(metric, firmness) {
  const deviation = (figures) =>
    figures.length > 1 ? Math.sqrt(sum(figures.map((figure) => (figure - mean(figures)) ** 2)) / (figures.length - 1)) : null;
  if (!Object.values(firmness?.repeats ?? {}).some((figures) => figures.length > 1)) return null;
  return ["#Repeat SD", ({ system }) => el("td.number.soft", shownFigure(metric, deviation(firmness.repeats[system])))];
}

// Those that have nothing to show are left out.
function expenseColumns(selection, metric, rows) {
  const amount = (cost, unit) => [fixed(cost, 4), unit ? [" ", own(unit)] : null];
  const perfect = (system) => stated(selection.outputs(system), "perfect").length;
  const total = selection.documents.length;
  const isUsual = metric === selection.run.metrics[0] && selection.covered(metric) === total;
  const cells = {
    [isUsual ? "Perfect" : "Perfect (all metrics)"]: (system) => rows.some((row) => perfect(row.system)) && `${grouped(perfect(system))} of ${grouped(total)}`,
    Seconds: (system) => {
      const seconds = stated(selection.outputs(system), "seconds");
      return seconds.length && fixed(median(seconds), 2);
    },
    Cost: (system) => selection.costs(system).length && joined(selection.costs(system).map(({ cost, unit }) => amount(cost, unit)), ", "),
    "Per perfect": (system) => {
      const [only, other] = selection.costs(system);
      return only && !other && perfect(system) && amount((only.cost * total) / perfect(system), only.unit);
    },
  };
  return Object.entries(cells)
    .filter(([, cell]) => rows.some(({ system }) => cell(system)))
    .map(([header, cell]) => [`#${header}`, ({ system }) => el("td.number.soft.cost", cell(system) || "–")]);
}

// The ranks of the tied systems, with neighbours joined: 1, 3-5.
function tieMarks(run, rows, tied) {
  const spans = [];
  for (const row of rows.filter(({ system }) => tied.includes(system))) {
    if (spans.length && row.rank - spans.at(-1).at(-1).rank <= 1) spans.at(-1).push(row);
    else spans.push([row]);
  }
  const mark = (span) =>
    el("abbr.tie", { title: span.map(({ system }) => systemName(run, system)).join(", ") }, [...new Set([span[0].rank, span.at(-1).rank])].join("-"));
  return spans.length ? spans.flatMap((span, at) => (at ? [", ", mark(span)] : [mark(span)])) : el("span.soft", "none");
}

function staticNotice({ run, route }, what = "intervals or ties", ...options) {
  const quoted = (word) => (/^[\w=.+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const metric = route.get("metric") ? ["--metric", metricOf(run, route).name] : [];
  const words = ["yardstick-kit", "ranking", "--run", run.id, ...metric, ...route.slices.flatMap((name) => ["--slice", name]), ...options];
  return notice(`This static site has no ${what} for this combination. With the kit, run `, el("code", words.map(quoted).join(" ")));
}

function rankingNotes(context, columns, selection, firmness) {
  if (!selection) return null;
  const { run, route } = context;
  const metric = metricOf(run, route);
  const documents = selection.covered(metric);
  const headers = columns.map(([header]) => String(header).replace("#", ""));
  const sentences = [
    `${metric.title}: ${metric.description}`,
    metric.higher_is_better ? null : "Lower is better.",
    documents < selection.documents.length ? `It applies to ${grouped(documents)} of these ${counted(selection.documents.length, "document")}.` : null,
    run.ranking.some(({ system }) => selection.unread(system)) ? "Unread: outputs that failed or had no readable answer where the run looks for one, and earned nothing. The audit lists them, and any that hold an answer elsewhere." : null,
    ...Object.entries(run.columnNotes).filter(([header]) => headers.includes(header)).map(([header, note]) => `${header}: ${note}`),
  ];
  return [
    documents < run.smallBelow ? notice(`A small sample: ${counted(documents, "document")} cannot settle a ranking.`) : null,
    firmness === null ? staticNotice(context) : null,
    el("p.footnote", own(sentences.filter(Boolean).join(" "))),
  ];
}

function tiesNote({ run, route }, firmness) {
  if (!firmness?.ties.length) return null;
  const line = ({ a, b, difference, documents }) =>
    el("li", own(systemName(run, a)), " and ", own(systemName(run, b)), documents === null
      ? " have no gap to settle."
      : `, ${shownFigure(metricOf(run, route), difference)} apart: about ${grouped(Number(documents.toPrecision(2)))} documents.`);
  return el("details.footnote", { open: firmness.ties.length < 3 },
    el("summary", `What would settle ${firmness.ties.length === 1 ? "the tie" : `the ${firmness.ties.length} ties`} between neighbours`),
    el("p", "So many documents in all would show a real gap of this size four times in five. The real gap may be smaller, or none."),
    el("ul", firmness.ties.map(line)));
}

// The first few of many items, and a button for the rest.
function someOf(items, build, most = 8) {
  const first = joined(items.slice(0, most).map(build), ", ");
  if (items.length <= most) return first;
  const onclick = (event) => event.target.replaceWith(el("span", joined(items.slice(most).map(build), ", ")));
  return [first, ", ", el("button.quiet", { onclick }, `and ${grouped(items.length - most)} more`)];
}

const documentLinks = (entries, route) =>
  someOf(entries, (entry) => el("a", { href: route.to("document", { document: entry.id }).href }, own(entry.title)));

const withheldNotice = (run, entries, route) =>
  entries.length === run.documents.length
    ? el("p.footnote", "Every document is withheld: the kit has their keys and outputs, but not their files.")
    : el("p.footnote", "Withheld, so scored but not shown: ", documentLinks(entries, route), ".");

function unrankedBlock({ run, route }) {
  const [documents, isFiltered] = [filteredDocuments(run, route), route.slices.length > 0];
  const line = ({ system, missing }) => {
    const ids = new Set(missing);
    const lacking = documents.filter((entry) => ids.has(entry.id));
    return el("tr",
      el("th", { scope: "row" }, systemLabel(systemName(run, system))),
      isFiltered && el("td.number", grouped(missing.length)),
      el("td.number", grouped(lacking.length)),
      el("td", documentLinks(lacking, route)));
  };
  const counts = isFiltered ? ["#Missing in the whole run", `#Missing of these ${grouped(documents.length)}`] : ["#Missing"];
  return section("Unranked", "A system without an output for every document of the run gets no score, under any filter.",
    table("Unranked systems", ["System", ...counts, "Documents"], run.unranked.map(line)));
}
