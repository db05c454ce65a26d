// One sentence's card: its diagram, its notes, and the chosen runs' errors or a search's matches.
// A row of a card's table and the arcs that it is about share a key.
const SIGNS = { matched: "=", unscored: "·", missing: "−", spurious: "+" };

const markOf = ([kind, goldType, systemType, gold, system, goldText, systemText]) => ({
  kind, goldType, systemType, gold, system, goldText, systemText,
  isError: !["matched", "unscored"].includes(kind),
  sign: SIGNS[kind] ?? "≠",
  key: gold === null ? `s${system}` : `g${gold}`,
});
const drawnMarks = (sentence, run) => (sentence.marks[run] ?? []).map(markOf);
const scoredMarks = (sentence, run) => (sentence.native ?? sentence.marks)[run].map(markOf);

function arcOf([headFirst, headLast, isHeadGuess, first, last, isGuess, label], marks, errorStyle, key, isWanted) {
  const signs = unique(marks.filter((mark) => mark.isError).map((mark) => mark.sign));
  const isUnscored = marks.length > 0 && marks.every((mark) => mark.kind === "unscored");
  return {
    head: { first: headFirst, last: headLast, isGuess: isHeadGuess },
    dependent: { first, last, isGuess },
    label: signs.length ? `${signs.join("")} ${label}` : isUnscored ? `(${label})` : label,
    style: `${signs.length ? errorStyle : isUnscored ? "unscored" : ""} ${isWanted ? "wanted" : ""}`,
    key,
  };
}

function drawnSentence(sentence, data, state, isMarked, width) {
  const marks = state.runs.map((run) => drawnMarks(sentence, run));
  const wanted = (mark, at) => !data.isNative && isMarked(mark, state.runs[at]);
  const gold = sentence.gold.map((arc, place) => {
    const own = marks.flatMap((list) => list[place] ?? []);
    const isFound = sentence.matches?.some((match) => match[2].includes(place));
    return arcOf(arc, own, "missed", `g${place}`, isFound || (own.length ? own.some(wanted) : isMarked({ goldType: sentence.types[place] })));
  });
  const bands = [{ name: el("span", {}, data.goldName), arcs: gold }, ...marks.map((own, at) => ({
    name: runName(data, state.runs[at]),
    arcs: own
      .filter((mark) => mark.system !== null && (mark.isError || state.arcs || marks.length === 1))
      .map((mark) => arcOf(sentence.system[mark.system], [mark], "added", mark.key, wanted(mark, at))),
  }))];
  // A word that is not in the text is drawn only if a drawn arc needs it.
  const ends = bands.flatMap((band) => band.arcs.flatMap((arc) => [arc.head, arc.dependent]));
  const columns = [...sentence.words.keys()].filter((at) => at < sentence.tokens || ends.some((end) => end.first === at));
  for (const end of ends) [end.first, end.last] = [columns.indexOf(end.first), columns.indexOf(end.last)];
  let reached = -1;
  const terms = [...sentence.terms].sort((one, other) => one[0] - other[0] || other[1] - one[1]).map(([first, last, sem]) => {
    const isOuter = last > reached;
    reached = Math.max(reached, last);
    return { first, last, isOuter, sem: isOuter ? sem : "" };
  });
  return diagram(columns.map((at) => ({ text: sentence.words[at], isStray: at >= sentence.tokens })), terms, bands, width);
}

function pickable(keys, title, cells, isWanted) {
  const head = keys.length ? el("button", { "aria-pressed": false }, title) : title;
  return el(isWanted ? "tr.wanted" : "tr", keys.length ? { "data-picks": keys.join(" ") } : {}, el("th", { scope: "row" }, head), cells);
}

// A row for each relation that a chosen run has wrong, and a column for each run. As many as fit stand side by side.
function errorTables(sentence, data, state, isMarked, width) {
  return chunks(state.runs, width / 138 - 1).map((runs) => {
    const marks = runs.map((run) => scoredMarks(sentence, run));
    const rowOf = (mark) => (!data.isNative ? mark.key : mark.goldText ?? `+${mark.systemText}`);
    const errors = marks.flat().filter((mark) => mark.isError).sort((one, other) => (one.gold ?? 1e9) - (other.gold ?? 1e9));
    const rows = unique(errors.map(rowOf)).map((key) => {
      const first = errors.find((mark) => rowOf(mark) === key);
      const own = marks.map((list) => list.filter((mark) => rowOf(mark) === key));
      const verdict = (mark) =>
        mark.isError ? el("div", {}, el(`b.${mark.kind}`, {}, `${mark.sign} ${mark.kind}`), " ", el("code", {}, mark.systemText)) : el("span.quiet", {}, `${mark.sign} ${mark.kind}`);
      const cells = own.map((list) => el("td", {}, list.length || !first.goldText ? list.map(verdict) : verdict(markOf(["matched"]))));
      const isWanted = own.some((list, at) => list.some((mark) => isMarked(mark, runs[at])));
      return pickable(data.isNative ? [] : [key], first.goldText ? el("code", {}, first.goldText) : "(none)", cells, isWanted);
    });
    return rows.length > 0 && table("verdicts", [data.isNative ? "corpus" : data.goldName, ...runs.map((run) => runName(data, run))], rows);
  });
}

function matchTable(sentence, data) {
  const rows = sentence.matches.map(([values, isCertain, places], at) =>
    pickable(places.map((place) => `g${place}`), [`Match ${at + 1}`, !isCertain && " (uncertain)"], values.map((value) => el("td", {}, value))));
  return table("matches", ["", ...data.variables.map((name) => `?${name}`)], rows);
}

function card(sentence, data, state, isMarked, width) {
  const tally = (run) => {
    const errors = scoredMarks(sentence, run).filter((mark) => mark.isError).length;
    return el("span", {}, runName(data, run), el("span.quiet", {}, ` F ${figure(sentence.f1[run])}, ${counted(errors, "error")}`));
  };
  return el("article.card", {},
    el("header", {}, el("h3", {}, toSentences(sentence.id, { sentence: sentence.id })), state.runs.map(tally)),
    sentence.text ? el("p.text", {}, sentence.text) : el("p.quiet", {}, "The corpus has no text, so only the words that relations name are drawn."),
    el("figure", { role: "img", "aria-label": "Arc diagram" }, drawnSentence(sentence, data, state, isMarked, width)),
    sentence.notes.map(([category, text]) => el("p.note", {}, el("b", {}, category ? `Note (${category}):` : "Note:"), " ", text)),
    sentence.matches ? matchTable(sentence, data) : errorTables(sentence, data, state, isMarked, width));
}

function pick(row) {
  const own = row.closest(".card");
  const keys = row.classList.contains("picked") ? [] : row.dataset.picks.split(" ");
  for (const other of own.querySelectorAll("[data-picks]")) {
    const isPicked = other.classList.toggle("picked", other === row && keys.length > 0);
    other.querySelector("button").setAttribute("aria-pressed", isPicked);
  }
  for (const arc of own.querySelectorAll(".arc")) arc.classList.toggle("picked", keys.includes(arc.dataset.key));
  own.querySelector(".arc.picked")?.closest(".stave").scrollIntoView({ block: "nearest" });
}
