// Makes elements. Text goes in only as text nodes and attribute values, so nothing in a corpus can become markup.
const SVG_TAGS = ["svg", "g", "path", "rect", "circle", "line", "text", "title"];
const CONTROLS = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = '12px Helvetica, Arial, "DejaVu Sans", sans-serif';
const widths = new Map();

function el(name, attributes, ...children) {
  const [tag, ...classes] = name.split(/[. ]+/).filter(Boolean);
  const made = document.createElementNS(`http://www.w3.org/${SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml"}`, tag);
  if (classes.length) made.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes ?? {})) made.setAttribute(key, value);
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  made.append(...present.map((child) => (child instanceof Node ? child : printable(String(child)))));
  return made;
}

const printable = (text) => text.replace(CONTROLS, (control) => `\\x${control.charCodeAt(0).toString(16)}`);
const unique = (list) => [...new Set(list)];
const sum = (list) => list.reduce((total, value) => total + value, 0);
const figure = (value) => (value === null ? "–" : value.toFixed(2).replace("-", "−"));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Measuring is slow, and wrapping asks about each word many times.
function textWidth(text, size) {
  if (!widths.has(text)) widths.set(text, ruler.measureText(printable(text)).width / 12);
  return Math.ceil(widths.get(text) * size);
}

function table(name, headings, rows) {
  const head = el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el(`table.${name}`, {}, el("thead", {}, head), el("tbody", {}, rows));
}

// As few lists as there can be of at most `most` items, and as even.
function chunks(list, most) {
  const count = Math.ceil(list.length / Math.max(Math.floor(most), 1));
  const edge = (at) => Math.ceil((at * list.length) / count);
  return Array.from({ length: count }, (_, at) => list.slice(edge(at), edge(at + 1)));
}

// A table that is too wide for its place gives each row several lines, where each figure has its own heading.
function fit(wide) {
  wide.classList.remove("stacked");
  const padding = parseFloat(getComputedStyle(wide.parentElement).paddingLeft);
  if (wide.offsetWidth <= wide.parentElement.clientWidth - 2 * padding + 1) return;
  wide.classList.add("stacked");
  const headings = [...wide.rows[0].cells].map((cell) => cell.textContent);
  for (const cell of wide.querySelectorAll("tbody td")) cell.dataset.heading = headings[cell.cellIndex];
}
