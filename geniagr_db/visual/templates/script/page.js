// Draws the page from its address, and turns clicks, keys and choices into new addresses.
const chapters = [...document.querySelectorAll("main[data-corpus]")];
const unpacked = new Map();
const drawn = new Map();

const currentChapter = () => chapters.find((chapter) => chapter.dataset.corpus === parameters().get("corpus")) ?? chapters[0];
const corpusOf = (chapter) => (chapters.length > 1 ? [["corpus", chapter.dataset.corpus]] : []);

async function unpack(chapter) {
  const bytes = Uint8Array.from(atob(chapter.querySelector("script").textContent), (character) => character.charCodeAt(0));
  unpacked.set(chapter, await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json());
}

// A part is drawn again only if something that it depends on has changed, so it keeps its focus and its picks.
function ifChanged(part, inputs, ...rest) {
  if (drawn.get(part) !== JSON.stringify(inputs)) part(...rest);
  drawn.set(part, JSON.stringify(inputs));
}

function draw() {
  const chapter = currentChapter();
  const data = unpacked.get(chapter);
  if (!data) return;
  const all = (selector) => chapter.querySelectorAll(selector);
  const state = stateOf(chapter, data);
  for (const other of chapters) other.hidden = other !== chapter;
  for (const field of all("select, [type=search]")) if (field.value !== state[field.name]) field.value = state[field.name];
  for (const box of all("[name=run]")) box.checked = state.runs.includes(data.runs.indexOf(box.value));
  for (const summary of all(".chooser summary")) summary.textContent = `Runs: ${state.runs.length} of ${data.runs.length}`;
  if (data.runs.length) ifChanged(drawFigures, [state.corpus, state.runs, chapter.clientWidth], chapter, data, state);
  ifChanged(drawSentences, [{ ...state, view: "" }, chapter.clientWidth], chapter, data, state);
  for (const anchor of all("[data-to]")) anchor.href = addressOfLink(anchor.dataset.to, corpusOf(chapter));
  // Each table is one stop for Tab, and the arrow keys move within it.
  for (const own of all("section table")) own.querySelectorAll("a, button").forEach((stop, at) => (stop.tabIndex = at ? -1 : 0));
  all(".board, .differences, .domains, .kinds, .figures, .matches").forEach(fit);
  document.documentElement.style.scrollPaddingTop = `${(chapter.querySelector(".bar")?.offsetHeight ?? 0) + 12}px`;
}

// With `jumps`, the window and the focus go to the part that the address names.
async function show(jumps) {
  const chapter = currentChapter();
  if (!unpacked.has(chapter)) await unpack(chapter);
  draw();
  const view = parameters().get("view");
  const heading = [...chapter.querySelectorAll("[data-view]")].find((part) => part.dataset.view === view);
  if (jumps && heading) {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
}

// The entry that is left remembers the place on the page, for Back.
function go(address, { jumps = false, replaces = false } = {}) {
  history.replaceState({ top: scrollY, to: document.activeElement.dataset.to }, "");
  history[replaces || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  return show(jumps);
}

async function resume() {
  const left = history.state;
  await show(!left);
  if (!left) return;
  [...currentChapter().querySelectorAll("[data-to]")].find((anchor) => anchor.dataset.to === left.to)?.focus({ preventScroll: true });
  scrollTo(0, left.top);
}

function chooseRuns(names) {
  const of = parameters().get("of");
  go(addressWith([...corpusOf(currentChapter()), ...names.map((name) => ["run", name]), ["of", names.includes(of) ? of : ""]]));
}

async function onInput({ target }) {
  const chapter = currentChapter();
  const { name, value } = target;
  if (name === "run") {
    const names = [...chapter.querySelectorAll("[name=run]:checked")].map((box) => box.value);
    return names.length ? chooseRuns(names) : draw();
  }
  if (name === "corpus") {
    await go(addressWith([[name, value]], () => false));
    scrollTo(0, 0);
    return currentChapter().querySelector("[name=corpus]").focus();
  }
  const dropped = { arcs: [], of: [], kind: ["page", "cell"], relation: ["page", "cell"] }[name] ?? ["page"];
  const changes = [...corpusOf(chapter), ["view", "sentences"], [name, value]];
  // Typing a word makes one entry in the history, not one for each letter.
  go(addressWith(changes, (key) => !dropped.includes(key)), { replaces: target.type === "search" && parameters().has(name) });
}

function onClick(event) {
  const near = (selector) => event.target.closest(selector);
  if (!near(".chooser")) document.querySelector(".chooser[open]")?.removeAttribute("open");
  if (near("[data-picks]")) pick(near("[data-picks]"));
  if (near(".chooser button")) chooseRuns(unpacked.get(currentChapter()).runs.slice(0, near("[name=all]") ? undefined : 1));
  if (near("[data-to]") && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    go(near("[data-to]").hash, { jumps: true });
  }
}

function onKey(event) {
  const { target, key } = event;
  if (key === "Escape" && target.closest(".chooser")) {
    target.closest(".chooser").open = false;
    target.closest(".chooser").querySelector("summary").focus();
  }
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (!step || event.altKey || event.metaKey || !target.closest("table")) return;
  const stops = [...target.closest("table").querySelectorAll("a, button")];
  const ahead = step > 0 ? stops.slice(stops.indexOf(target) + 1) : stops.slice(0, stops.indexOf(target)).reverse();
  const columnOf = (stop) => stop.closest("td, th").cellIndex;
  ahead.find((stop) => /Left|Right/.test(key) || columnOf(stop) === columnOf(target))?.focus();
  event.preventDefault();
}

// Paper is narrower than most windows, so everything is laid out afresh for it.
function setPaper(isPaper) {
  document.body.classList.toggle("paper", isPaper);
  draw();
}

if (chapters.length) {
  history.scrollRestoration = "manual";
  const listeners = {
    popstate: resume, resize: draw, input: onInput, click: onClick, keydown: onKey,
    submit: (event) => event.preventDefault(), beforeprint: () => setPaper(true), afterprint: () => setPaper(false),
  };
  for (const [event, listener] of Object.entries(listeners)) addEventListener(event, listener);
  resume();
}
