// Chooses, sorts and pages the sentences.
const PAGE_SIZE = 10;
const TREEBANK_BRACKETS = { lrb: "(", rrb: ")", lsb: "[", rsb: "]", lcb: "{", rcb: "}" };

// Undoes tokenisation, so that "don't", "$473" and "Florida's" find "do n't", "$ 473" and "Florida 's".
function searchable(text) {
  return text.normalize("NFKC").toLowerCase()
    .replace(/-([lr][rsc]b)-/g, (_, name) => TREEBANK_BRACKETS[name])
    .replace(/``|''|[“”]/g, '"').replace(/[`‘’]/g, "'").replace(/\\(?=[/*])/g, "")
    .replace(/[\s_]+/g, " ").replace(/ ?([^\p{L}\p{N} ]) ?/gu, "$1").replace(/ (?=n't)|(?<=\bcan) (?=not\b)/g, "").trim();
}

function hasText(sentence, text) {
  const { words, notes, terms } = sentence;
  sentence.searched ??= [sentence.text ?? "", words.join(" "), ...notes.flat(), ...terms.map((term) => term[2])].filter(Boolean).map(searchable);
  return sentence.searched.some((part) => part.includes(text));
}

function chooser(data, state) {
  const { kind, relation, cell, judged } = state;
  const types = new Map(data.below).get(relation) ?? [relation];
  const hasType = (mark) => !relation || types.includes(mark.goldType) || types.includes(mark.systemType);
  const hasKind = (mark) => (kind === "error" ? mark.isError : ["", "none", mark.kind].includes(kind));
  // One and the same relation must pass all three filters.
  const fits = (mark) => hasType(mark) && hasKind(mark) && (!cell || cell === `${mark.goldType ?? ""}>${mark.systemType ?? ""}`);
  const isSpecific = Boolean(relation || cell) || !["", "none", "error"].includes(kind);
  const text = searchable(state.text);
  const marksOf = (sentence) =>
    judged.length ? judged.flatMap((run) => scoredMarks(sentence, run)) : sentence.types.map((goldType) => ({ goldType }));
  return {
    isMarked: (mark, run) => isSpecific && (run === undefined || judged.includes(run)) && fits(mark),
    isChosen: (sentence) =>
      (!state.sentence.trim() || sentence.id === state.sentence.trim()) &&
      (!state.length || sentence.band === state.length) &&
      (!text || sentence.id.startsWith(state.text.trim()) || hasText(sentence, text)) &&
      (kind !== "none" || !marksOf(sentence).some((mark) => mark.isError && hasType(mark))) &&
      (!(isSpecific || kind === "error") || marksOf(sentence).some(fits)),
  };
}

// Lowest first. A sentence whose id is the text searched for comes before the others.
function rank(sentence, { sort, judged, runs, text }) {
  const scores = (some) => some.map((run) => sentence.f1[run] ?? 100);
  if (sort === "errors") return -judged.flatMap((run) => scoredMarks(sentence, run)).filter((mark) => mark.isError).length;
  if (sort === "f1") return sum(scores(judged));
  if (sort === "spread") return Math.min(...scores(runs)) - Math.max(...scores(runs));
  return { shortest: sentence.tokens, longest: -sentence.tokens }[sort] ?? -(sentence.id === text.trim());
}

// Says which sentences are shown. On paper, nothing else does.
function description(browser, state, count, total, first, last) {
  const chosen = (name) => browser.querySelector(`select[name=${name}]`)?.selectedOptions[0].text;
  const [gold, system] = state.cell.split(">");
  const filters = [
    state.kind && chosen("kind"),
    state.relation && `relation ${state.relation}`,
    state.cell && `${gold || "nothing"} given as ${system || "nothing"}`,
    state.of && `run ${state.of}`,
    state.length && `${state.length} tokens`,
    state.text && `containing “${state.text}”`,
    state.sentence && `id ${state.sentence}`,
    state.sort && chosen("sort"),
  ].filter(Boolean);
  const which = filters.length ? `${count.toLocaleString("en")} of ${counted(total, "sentence")}: ${filters.join(", ")}` : `All ${counted(total, "sentence")}`;
  return `${which}.${count > PAGE_SIZE ? ` Showing ${first + 1} to ${last}.` : ""}`;
}

function drawSentences(chapter, data, state) {
  const browser = chapter.querySelector(".browser");
  const { isChosen, isMarked } = chooser(data, state);
  const ranks = new Map(data.sentences.filter(isChosen).map((sentence) => [sentence, rank(sentence, state)]));
  const chosen = [...ranks.keys()].sort((one, other) => ranks.get(one) - ranks.get(other));
  const pages = Math.max(Math.ceil(chosen.length / PAGE_SIZE), 1);
  const page = Math.min(state.page, pages);
  const first = (page - 1) * PAGE_SIZE;
  const shown = chosen.slice(first, first + PAGE_SIZE);
  const holder = browser.querySelector(".cards");
  holder.replaceChildren(...shown.map((sentence) => card(sentence, data, state, isMarked, holder.clientWidth)));
  browser.querySelector("[role=status]").textContent = description(browser, state, chosen.length, data.sentences.length, first, first + shown.length);
  const step = (text, to) => (to >= 1 && to <= pages ? link(text, { view: "sentences", page: to }, { class: "control" }) : el("span"));
  const pager = browser.querySelector(".pager");
  pager.replaceChildren(step("← Previous", page - 1), el("span", {}, `Page ${page} of ${pages}`), step("Next →", page + 1));
  pager.hidden = pages === 1;
}
