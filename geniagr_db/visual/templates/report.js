// Filters and pages the sentences. Their cards come ready drawn, so nothing is laid out here.
"use strict";

const PAGE_SIZE = 10;
const FILTERS = ["relation", "kind", "text", "cell", "sentence"];

function outcomeOf(key) {
  const [kind, gold, system] = key.split("|");
  return { kind, gold, system, isError: !["matched", "unscored", ""].includes(kind) };
}

async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

function startBrowser(chapter) {
  const browser = chapter.querySelector(".browser");
  const find = (selector) => browser.querySelector(selector);
  const data = JSON.parse(find("script").textContent);
  const outcomes = data.keys.map(outcomeOf);
  const fields = find("form").elements;
  const runPlace = () => data.runs.indexOf(fields.run.value);
  let chosen = [];
  let page = 0;
  let latestDrawing = 0;

  function hasRelation({ gold, system }) {
    const types = data.below[fields.relation.value];
    return !types || types.includes(gold) || types.includes(system);
  }

  // One and the same relation must pass all three filters.
  function isWanted(outcome) {
    const [kind, cell] = [fields.kind.value, fields.cell.value];
    const hasKind = kind === "error" ? outcome.isError : ["", "none", outcome.kind].includes(kind);
    return hasKind && hasRelation(outcome) && (!cell || cell === `${outcome.gold}|${outcome.system}`);
  }

  function isNarrowed() {
    return Boolean(fields.relation.value || fields.cell.value) || !["", "none"].includes(fields.kind.value);
  }

  function isChosen(sentence) {
    if (fields.sentence.value) return sentence.id === fields.sentence.value;
    const text = fields.text.value.trim().toLowerCase();
    const own = sentence.keys[runPlace()].map((index) => outcomes[index]);
    if (fields.kind.value === "none" && own.some((outcome) => outcome.isError && hasRelation(outcome))) return false;
    return (
      (!isNarrowed() || own.some(isWanted)) &&
      [sentence.text, sentence.id].some((searched) => searched.toLowerCase().includes(text))
    );
  }

  function filter() {
    chosen = data.sentences.filter(isChosen);
    const [gold, system] = fields.cell.value.split("|");
    const cell = fields.cell.value && `, where ${gold || "nothing"} was given as ${system || "nothing"}`;
    const [count, total] = [chosen, data.sentences].map((list) => list.length.toLocaleString("en"));
    find("[role=status]").textContent = `${count} of ${total} sentences${cell}`;
    return turnTo(0);
  }

  async function cardOf(sentence) {
    const holder = document.createElement("template");
    holder.innerHTML = await inflate(sentence.cards);
    const card = holder.content.children[runPlace()];
    const marks = fields.relation.value || fields.cell.value || !["", "none", "error"].includes(fields.kind.value);
    for (const part of marks ? card.querySelectorAll("[data-key]") : []) {
      part.classList.add(isWanted(outcomeOf(part.dataset.key)) ? "wanted" : "faded");
    }
    return card;
  }

  async function turnTo(number) {
    page = number;
    const drawing = ++latestDrawing;
    browser.setAttribute("aria-busy", "true");
    const cards = await Promise.all(chosen.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(cardOf));
    if (drawing !== latestDrawing) return;
    find(".cards").replaceChildren(...cards);
    cards.forEach((card) => bringIntoView(card.querySelector(".arc.wanted")));
    const pages = Math.max(Math.ceil(chosen.length / PAGE_SIZE), 1);
    find(".pager").hidden = pages === 1;
    find(".pager span").textContent = `Page ${page + 1} of ${pages}`;
    find("[data-step='-1']").disabled = page === 0;
    find("[data-step='1']").disabled = page === pages - 1;
    browser.setAttribute("aria-busy", "false");
  }

  function bringIntoView(arc) {
    if (!arc) return;
    const frame = arc.closest(".scroll");
    const [label, visible] = [arc.querySelector(".chip"), frame].map((part) => part.getBoundingClientRect());
    frame.scrollLeft += (label.left + label.right - visible.left - visible.right) / 2;
  }

  function setFilters(values) {
    for (const name of FILTERS) fields[name].value = values[name] ?? "";
    fields.run.value = values.run ?? fields.run.value;
    if (values.sentence) fields.text.value = values.sentence;
    return filter();
  }

  function pick(row) {
    const card = row.closest(".card");
    const wasPicked = row.classList.contains("picked");
    for (const part of card.querySelectorAll("[data-pair]")) {
      part.classList.toggle("picked", !wasPicked && part.dataset.pair === row.dataset.pair);
    }
    card.classList.toggle("has-pick", !wasPicked);
    bringIntoView(card.querySelector(".arc.picked"));
  }

  find("form").addEventListener("submit", (event) => event.preventDefault());
  find("form").addEventListener("input", ({ target }) => {
    if (target !== fields.run) fields.sentence.value = "";
    if (target === fields.relation || target === fields.kind) fields.cell.value = "";
    filter();
  });
  find(".fit").addEventListener("change", ({ target }) => browser.classList.toggle("fitted", target.checked));
  chapter.addEventListener("click", async ({ target }) => {
    const [row, button] = [target.closest(".errors [data-pair]"), target.closest("button")];
    if (row) return pick(row);
    if (!button) return;
    await (button.dataset.step ? turnTo(page + Number(button.dataset.step)) : setFilters(button.dataset));
    browser.scrollIntoView();
  });
  filter();
}

const chapters = document.querySelectorAll("main");
chapters.forEach(startBrowser);
document.getElementById("corpus")?.addEventListener("change", ({ target }) => {
  chapters.forEach((chapter, index) => (chapter.hidden = index !== target.selectedIndex));
});
