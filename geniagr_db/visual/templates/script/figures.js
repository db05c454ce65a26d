// The tables and charts that follow the choice of runs.
const MATRIX_CELL = 21;

const toSentences = (text, filters, attributes) => link(text, { view: "sentences", ...filters }, attributes);

// As many runs as fit stand side by side. Each but the first has its difference from the first.
function breakdown(name, width, data, runs) {
  const [headings, filtersOf] = {
    relations: [[data.isNative ? "Label" : "Relation", "Count"], (row) => ({ relation: row.depth ? row.name : "", kind: "error" })],
    lengths: [["Tokens", "Sentences"], (row) => ({ length: row.name })],
  }[name];
  function cells(row, run) {
    const [own, first] = [row.f1[run], row.f1[runs[0]]];
    const rivals = runs.map((other) => row.f1[other] ?? 0);
    const isBest = unique(rivals).length > 1 && own === Math.max(...rivals);
    const lead = own === null || first === null ? null : own - first;
    return [
      el(isBest ? "td.best" : "td", {}, own === null ? "–" : toSentences(figure(own), { ...filtersOf(row), of: data.runs[run] })),
      run !== runs[0] && el(`td.change.${lead > 0 ? "up" : lead < 0 ? "down" : ""}`, {}, lead > 0 && "+", figure(lead)),
    ];
  }
  return chunks(runs, (width - 100) / 120).map((some) => {
    const rows = data[name].map((row) => {
      const title = el("th", { scope: "row", style: `padding-left: ${row.depth * 7}px` }, toSentences(row.name, filtersOf(row)));
      return el("tr", {}, title, el("td.quiet", {}, row.count.toLocaleString("en")), some.map((run) => cells(row, run)));
    });
    const made = table(`figures.${name}`, headings, rows);
    made.rows[0].append(...some.map((run) => el("th", { scope: "col", colspan: run === runs[0] ? 1 : 2 }, runName(data, run))));
    return made;
  });
}

// A matrix if there is room for one, and otherwise each row's counts as a list.
function confusions(holder, data, runs) {
  const all = runs.flatMap((run) => data.confusions[run]);
  const order = [...data.relations.map((row) => row.name), null];
  const [golds, systems] = [0, 1].map((side) => order.filter((type) => all.some((cell) => cell[side] === type)));
  const most = Math.max(...all.map((cell) => cell[2]));
  const needed = 70 + systems.length * Math.max(MATRIX_CELL, 7 * String(most).length + 3);
  holder.style.setProperty("--least", `${needed}px`);
  return runs.map((run) => {
    const count = ([gold, system, errors], text) =>
      toSentences([text, errors], { of: data.runs[run], kind: "error", cell: `${gold ?? ""}>${system ?? ""}` }, {
        class: `heat-${Math.ceil(5 * Math.sqrt(errors / most))}`,
        title: `${gold ?? "nothing"} given as ${system ?? "nothing"}`,
      });
    const isMatrix = needed <= holder.clientWidth;
    const rows = golds.flatMap((gold) => {
      const own = data.confusions[run].filter((cell) => cell[0] === gold);
      const cells = isMatrix
        ? systems.map((system) => el(gold && gold === system ? "td.same" : "td", {}, own.filter((cell) => cell[1] === system).map((cell) => count(cell))))
        : el("td", {}, own.map((cell) => [count(cell, `${cell[1] ?? "(missing)"} `), " "]));
      return isMatrix || own.length ? el("tr", {}, el("th", { scope: "row" }, gold ?? "(spurious)"), cells) : [];
    });
    const body = isMatrix
      ? table("matrix", ["", ...systems.map((system) => el("span", {}, system ?? "(missing)"))], rows)
      : table("confusions", ["In the corpus", "Given as"], rows);
    return el("div", {}, el("h4", {}, runName(data, run)), data.confusions[run].length ? body : el("p", {}, "No errors."));
  });
}

function drawFigures(chapter, data, state) {
  const all = (selector) => chapter.querySelectorAll(selector);
  const { runs } = state;
  const membersOf = (name) => data.board.find((row) => row.run === name)?.members ?? [name];
  for (const name of all("[data-run]:not(:has(svg))")) {
    const run = data.runs.indexOf(membersOf(name.dataset.run)[0]);
    if (run >= 0) name.prepend(swatch(run));
  }
  const isChosen = (name) => runs.some((run) => membersOf(name.dataset.run).includes(data.runs[run]));
  for (const pair of all(".differences tbody tr")) pair.hidden = ![...pair.querySelectorAll(".run")].every(isChosen);
  for (const note of all(".baseline")) {
    note.textContent = [
      runs.length < data.runs.length && `Shown: ${runs.length} of the ${data.runs.length} runs, as chosen under “Runs”.`,
      runs.length > 1 && `The best F is bold. A signed figure is the difference from ${data.runs[runs[0]]}.`,
    ].filter(Boolean).join(" ");
  }
  for (const holder of all("[data-table]")) {
    holder.parentElement.classList.toggle("beside", holder.parentElement.clientWidth * 0.6 >= 100 + 120 * runs.length);
    holder.replaceChildren(...breakdown(holder.dataset.table, holder.clientWidth, data, runs));
  }
  for (const holder of all("[data-chart]")) {
    const save = el("button.control", { name: "save" }, "Save as SVG");
    save.addEventListener("click", () => saveChart(holder.dataset.chart, data, state));
    holder.replaceChildren(CHARTS[holder.dataset.chart](holder.clientWidth, data, runs), save);
  }
  for (const holder of all(".matrices")) holder.replaceChildren(...confusions(holder, data, runs));
}
