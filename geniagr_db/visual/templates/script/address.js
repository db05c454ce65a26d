// The address is the one source of the page's state. Controls and links only change it; `draw` then reads it.
const FILTERS = ["of", "kind", "relation", "cell", "length", "text", "sentence", "sort"];
const RUNS_AT_FIRST = 4;

const parameters = () => new URLSearchParams(location.hash.slice(1));

// `changes` is a list of pairs. An empty value removes its key.
function addressWith(changes, kept = () => true) {
  const changed = changes.map(([key]) => key);
  const pairs = [...parameters()].filter(([key]) => kept(key) && !changed.includes(key));
  return `#${new URLSearchParams([...pairs, ...changes.filter(([, value]) => value)])}`;
}

// A link to some sentences drops the filters that it does not set. One to another corpus drops everything.
function addressOfLink(to, corpus) {
  const changes = [...new URLSearchParams(to)];
  const sets = (...keys) => changes.some(([key]) => keys.includes(key));
  if (sets("corpus")) return addressWith(changes, () => false);
  const isFresh = sets(...FILTERS);
  const isKept = (key) => !isFresh || ![...FILTERS, "page"].includes(key);
  return addressWith([...corpus, ...changes], isKept);
}

// What the address asks for, less whatever this corpus does not have. Runs are given by their ranks.
function stateOf(chapter, data) {
  const given = parameters();
  const state = Object.fromEntries([...FILTERS, "arcs", "view"].map((key) => [key, given.get(key) ?? ""]));
  state.corpus = chapter.dataset.corpus;
  for (const menu of chapter.querySelectorAll("select")) {
    if (![...menu.options].some((option) => option.value === state[menu.name])) state[menu.name] = "";
  }
  const ranks = (names) => [...data.runs.keys()].filter((run) => names.includes(data.runs[run]));
  const named = given.getAll("run").filter((name) => data.runs.includes(name));
  state.runs = ranks([...(named.length ? named : data.runs.slice(0, RUNS_AT_FIRST)), state.of]);
  state.judged = ranks([state.of]).length ? ranks([state.of]) : state.runs;
  state.page = Math.max(parseInt(given.get("page"), 10) || 1, 1);
  return state;
}

const link = (text, to, attributes) => el("a", { "data-to": new URLSearchParams(to), ...attributes }, text);
