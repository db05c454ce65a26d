// The charts. Each is a whole SVG picture with its own key, so that it can be saved as it is.
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "M0-6 6 0 0 6-6 0z", "M-4-4h8v8h-8z", "M0-5.5 5.5 4.5h-11z",
  "M0 5.5 5.5-4.5h-11z", "M-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z",
];
const ROW = 22;
const JOINTS = /(?<=[-_ ./])/;

const colour = (run) => `run-${run % 7}`;
const marker = (run, x, y) => el(`path.mark.${colour(run)}`, { d: SHAPES[run % 6], transform: `translate(${x} ${y})` });
const swatch = (run) => el("svg", { width: 14, height: 14, "aria-hidden": true }, marker(run, 7, 7));
const runName = (data, run) => el("span.run", {}, swatch(run), data.runs[run].split(JOINTS).map((piece) => [piece, el("wbr")]));

function scale(values, from, to) {
  const known = values.filter((value) => value !== null);
  const [least, most] = known.length ? [Math.min(...known), Math.max(...known)] : [0, 100];
  const steps = Math.min(Math.max(Math.abs(to - from) / 45, 2), 6);
  const step = [1, 2, 5, 10, 20, 50].find((size) => most - least <= steps * size);
  const high = Math.max(Math.ceil(most / step), 1);
  const low = Math.min(Math.floor(least / step), high - 1);
  const at = (value) => +(from + ((to - from) * (value / step - low)) / (high - low)).toFixed(1);
  return { at, ticks: Array.from({ length: high - low + 1 }, (_, tick) => (low + tick) * step) };
}

// Text in as many lines as it needs, broken where a name has a joint if possible.
function linesOf(text, width) {
  const pieces = text.split(JOINTS).flatMap((piece) => (textWidth(piece, 12) > width ? [...piece] : [piece]));
  const lines = [""];
  for (const piece of pieces) lines.push(...(textWidth(lines.at(-1) + piece, 12) > width ? [piece] : [lines.pop() + piece]));
  return lines;
}

function picture(title, width, height, shapes, data, keyed = []) {
  let [x, y] = [0, height + 14];
  const key = keyed.map((run) => {
    const lines = linesOf(data.runs[run], width - 20);
    const room = textWidth(data.runs[run], 12) + 18;
    if (x && x + room > width) [x, y] = [0, y + 17];
    const entry = [marker(run, x + 7, y - 4), lines.map((line, at) => el("text.start", { x: x + 18, y: y + 14 * at }, line))];
    [x, y] = [x + room + 16, y + 14 * (lines.length - 1)];
    return entry;
  });
  const size = { width, height: keyed.length ? y + 8 : height };
  const frame = { ...size, viewBox: `0 0 ${width} ${size.height}`, role: "img" };
  return el("svg.chart", frame, el("title", {}, title), el("rect.ground", size), shapes, key);
}

// Each row has a name, a depth, and points with a run, a value and perhaps an interval.
function dotChart(title, rows, width, data, keyed) {
  const left = Math.min(Math.max(0, ...rows.map((row) => textWidth(row.name, 12) + 9 * row.depth)), width * 0.5);
  const x = scale(rows.flatMap((row) => row.points.flatMap((p) => [p.value, p.low ?? null, p.high ?? null])), left + 18, width - 14);
  let bottom = 24;
  const drawn = rows.map(({ name, depth, points }) => {
    const lines = linesOf(name, left - 9 * depth);
    const height = ROW + 14 * (lines.length - 1);
    const y = (bottom += height) - height / 2;
    const known = points.filter((point) => point.value !== null);
    const ends = known.flatMap((point) => [point.low ?? point.value, point.high ?? point.value]);
    const span = ends.length > 0 && { x1: x.at(Math.min(...ends)), x2: x.at(Math.max(...ends)), y1: y, y2: y };
    return [
      el("line.grid", { x1: left + 18, x2: width - 14, y1: y, y2: y }),
      lines.map((line, at) => el("text.start", { x: 9 * depth, y: bottom - height + 15 + 14 * at }, line)),
      span && el(points.length > 1 ? "line.gap" : `line.range.${colour(points[0].run)}`, span),
      // Runs are staggered, so that a tie hides none.
      known.map(({ run, value }, at) => marker(run, x.at(value), y + 12 * ((at + 0.5) / known.length - 0.5))),
    ];
  });
  const grid = x.ticks.map((tick) => [
    el("line.grid", { x1: x.at(tick), x2: x.at(tick), y1: 22, y2: bottom }),
    el("text", { x: x.at(tick), y: 15 }, tick),
  ]);
  const axis = el("text", { x: (left + width) / 2, y: bottom + 15 }, title);
  return picture(title, width, bottom + 22, [grid, drawn, axis], data, keyed);
}

function lengthChart(width, data, runs) {
  const bands = data.lengths.filter((band) => band.name !== "unknown");
  const y = scale(bands.flatMap((band) => runs.map((run) => band.f1[run])), 200, 10);
  const x = (at) => Math.round(44 + ((width - 44) * (at + 0.5)) / bands.length);
  const trend = (run) => {
    const points = bands.flatMap((band, at) => (band.f1[run] === null ? [] : [[x(at), y.at(band.f1[run])]]));
    return points.length > 0 && [el(`path.trend.${colour(run)}`, { d: `M${points.join("L")}` }), points.map((point) => marker(run, ...point))];
  };
  const shapes = [
    y.ticks.map((tick) => [el("line.grid", { x1: 44, x2: width, y1: y.at(tick), y2: y.at(tick) }), el("text", { x: 30, y: y.at(tick) + 4 }, tick)]),
    bands.map((band, at) => el("text", { x: x(at), y: 218 }, band.name)),
    el("text", { x: 6, y: 109 }, "F"),
    el("text", { x: width / 2 + 22, y: 236 }, "Tokens in the sentence"),
    [...runs].reverse().map(trend),
  ];
  return picture("F by sentence length", width, 242, shapes, data, runs);
}

const CHARTS = {
  leaderboard(width, data) {
    const point = (row) => ({ run: data.runs.indexOf(row.members[0]), value: row.f1, low: row.f1_low, high: row.f1_high });
    return dotChart("F, with 95% interval", data.board.map((row) => ({ name: row.run, depth: 0, points: [point(row)] })), width, data);
  },
  relations(width, data, runs) {
    const rows = data.relations.map((row) => ({ ...row, points: runs.map((run) => ({ run, value: row.f1[run] })) }));
    return dotChart("F", rows, width, data, runs);
  },
  lengths: lengthChart,
};

// The saved file has the light colours whatever the theme, and a width that suits a paper.
function saveChart(name, data, state) {
  const chart = CHARTS[name](640, data, state.runs);
  const style = document.createElementNS(chart.namespaceURI, "style");
  style.textContent = document.getElementById("chart-style").textContent;
  chart.firstChild.after(style);
  const file = new Blob([new XMLSerializer().serializeToString(chart)], { type: "image/svg+xml" });
  el("a", { href: URL.createObjectURL(file), download: `${state.corpus}-${name}.svg` }).click();
}
