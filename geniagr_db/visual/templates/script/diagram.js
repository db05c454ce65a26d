// Draws a sentence in lines that fit the window. The bands of arcs share their words: the corpus's lies above, and each
// run's below. An arc has a `head` and a `dependent`, each a first and a last column, and a `label`, `style` and `key`.
const [LEVEL, PORT, GAP, CORNER] = [17, 7, 9, 4];

// The arcs that touch the words from `start` to before `stop`. An end on another line moves to a margin, and is named.
function piecesOf(arcs, words, start, stop) {
  const slotOf = ({ first, last }) => (first < start ? 0 : first >= stop ? 2 * (stop - start + 1) : first + last - 2 * start + 2);
  const isCut = ({ first }) => first < start || first >= stop;
  const named = ({ first, last }) => `“${last > first ? "… " : ""}${words[last].text.slice(0, 20)}”`;
  const pieces = arcs.filter((arc) => !isCut(arc.head) || !isCut(arc.dependent)).map((arc) => {
    const [from, to, cutHead, cutDependent] = [slotOf(arc.head), slotOf(arc.dependent), isCut(arc.head), isCut(arc.dependent)];
    const label = arc.label + (cutHead ? ` from ${named(arc.head)}` : cutDependent ? ` to ${named(arc.dependent)}` : "");
    return { ...arc, label, from, to, cutHead, cutDependent, left: Math.min(from, to), right: Math.max(from, to), width: textWidth(label, 11) + 8 };
  });
  // Shortest first. A relation within one word is a label on a stalk, which rises past that word's other arcs.
  const around = (slot) => pieces.filter(({ left, right }) => left === slot || right === slot);
  const span = ({ left, right }) => right - left || Math.max(...around(left).map((piece) => piece.right - piece.left)) + 0.5;
  return [...pieces].sort((one, other) => span(one) - span(other));
}

// Lifts each arc clear of the shorter ones, and fans out those that meet at a word. Slot 2n is column n.
function stack(pieces, room) {
  const [heights, meeting] = [[], new Map()];
  for (const piece of pieces) {
    const [start, stop] = piece.left === piece.right ? [piece.left - 1, piece.right + 1] : [piece.left, piece.right];
    piece.level = 1 + Math.max(0, ...Array.from({ length: stop - start }, (_, at) => heights[start + at] ?? 0));
    for (let at = start; at < stop; at++) heights[at] = piece.level;
    for (const slot of unique([piece.left, piece.right])) meeting.set(slot, [...(meeting.get(slot) ?? []), piece]);
  }
  for (const [slot, own] of meeting) {
    const order = (piece) => (piece.left === piece.right ? 0 : ((piece.left === slot ? 1 : -1) * 1000) / piece.level);
    own.sort((one, other) => order(one) - order(other)).forEach((piece, at) => {
      const offset = (at - (own.length - 1) / 2) * PORT;
      (piece.offsets ??= {})[slot] = offset;
      if (slot > 0 && slot < room.length - 1) room[slot] = Math.max(room[slot], Math.abs(offset) + (piece.left === piece.right ? piece.width / 2 : 2));
    });
  }
}

// Each word as far left as its neighbour and the labels allow. The first and last columns are the margins.
function layOut(words, terms, bands, start, stop) {
  const columns = [{ text: "" }, ...words.slice(start, stop), { text: "" }];
  const room = Array(2 * columns.length - 1).fill(0);
  const pieces = bands.map((band) => piecesOf(band.arcs, words, start, stop));
  pieces.forEach((own) => stack(own, room));
  const halves = columns.map(({ text }, at) => Math.max(textWidth(text, 14) / 2, ...room.slice(Math.max(2 * at - 1, 0), 2 * at + 2)));
  const boxes = terms.filter((term) => term.first >= start && term.first < stop).map((term) => ({ ...term, first: term.first - start + 1, last: term.last - start + 1 }));
  for (const box of boxes) halves[box.last] += Math.max(textWidth(box.sem, 9) / 2 + 2 - sum(halves.slice(box.first, box.last + 1)), 0);
  const centres = [1];
  for (let at = 1; at < columns.length; at++) {
    centres[at] = centres[at - 1] + halves[at - 1] + halves[at] + (at > 1 && at < columns.length - 1 ? GAP : 4);
    for (const { left, right, width, offsets } of pieces.flat()) {
      const [first, last] = [Math.ceil(left / 2), Math.floor(right / 2)];
      const isCut = left === 0 || right === room.length - 1;
      const need = width + 2 * CORNER + (isCut ? 8 : 0) + (left ? offsets[left] : 0) - (right < room.length - 1 ? offsets[right] : 0);
      if (first < last && last === at) centres[at] = Math.max(centres[at], centres[first] + need);
      // From the middle of a term to a word beside it is half the distance between two words.
      else if (first >= last && left < right && Math.floor(left / 2) + 1 === at) centres[at] = Math.max(centres[at], centres[at - 1] + 2 * need);
    }
  }
  return { stop, columns, pieces, boxes, halves, centres: centres.map(Math.round), width: Math.ceil(centres.at(-1)) + 1 };
}

// A line gives up some of its words for a break that cuts fewer arcs. No break falls inside a term or before a comma.
function wrap(words, terms, bands, width) {
  const lines = [];
  const arcs = bands.flatMap((band) => band.arcs);
  const clings = (at) => /^([,.;:?!)%]|''|n't|'s)$/.test(words[at]?.text) && /[\p{L}\p{N}]/u.test(words[at - 1].text);
  const cost = (stop) => (words.length - stop < 3 ? 100 : 0) + arcs.filter((arc) => arc.head.first < stop !== arc.dependent.first < stop).length;
  for (let start = 0; start < words.length; start = lines.at(-1).stop) {
    const fitting = [];
    for (let stop = start + 1; stop <= words.length; stop++) {
      if (clings(stop) || terms.some((term) => term.first < stop && stop <= term.last)) continue;
      const line = layOut(words, terms, bands, start, stop);
      if (line.width <= width || !fitting.length) fitting.unshift(line);
      else if (line.width > 1.4 * width) break;
    }
    const longest = fitting[0].stop;
    const options = fitting.filter((line) => longest - line.stop <= 0.35 * (longest - start));
    lines.push(longest === words.length ? fitting[0] : options.sort((one, other) => cost(one.stop) - cost(other.stop))[0]);
  }
  return lines;
}

// `side` is -1 above the words and 1 below, where `edge` is.
function paintArc(piece, { centres }, edge, side) {
  const xOf = (slot, isCut) => (centres[Math.floor(slot / 2)] + centres[Math.ceil(slot / 2)]) / 2 + (isCut ? 0 : piece.offsets[slot]);
  const [from, to] = [xOf(piece.from, piece.cutHead), xOf(piece.to, piece.cutDependent)];
  const [y, way, isStalk] = [edge + side * LEVEL * piece.level, Math.sign(to - from), piece.from === piece.to];
  const [across, up] = [CORNER * way, CORNER * side];
  const rings = [piece.head.isGuess && !piece.cutHead && from, piece.dependent.isGuess && !piece.cutDependent && !isStalk && to];
  const point = edge + (rings[1] ? 6 * side : 0);
  const rise = piece.cutHead ? `M${from} ${y}` : `M${from} ${edge}V${y - up}q0 ${up} ${across} ${up}`;
  const fall = piece.cutDependent ? `H${to - across}` : `H${to - across}q${across} 0 ${across} ${-up}V${point + up}`;
  const tip = piece.cutDependent ? `M${to} ${y}l${-7 * way} -3.5v7z` : `M${to} ${point}l-3.5 ${7 * side}h7z`;
  const reach = Math.min(Math.abs(to - from) / 2, 110 + piece.width / 2);
  const x = piece.cutDependent ? from + way * reach : to - way * reach;
  return el(`g.arc.${piece.style}`, { "data-key": piece.key },
    el("path.line", { d: isStalk ? `M${from} ${edge}V${y}` : rise + fall }),
    !isStalk && el("path.tip", { d: tip }),
    rings.map((cx) => cx && el("circle.ring", { cx, cy: edge + 3 * side, r: 2.8 })),
    el("rect.chip", { x: x - piece.width / 2, y: y - 7, width: piece.width, height: 14, rx: 3 }),
    el("text", { x, y: y + 4 }, piece.label));
}

// One band of one line. The words stand at y = 0: under the corpus's arcs, and with several runs again over each run's.
function paintBand(line, pieces, { isAbove, hasWords }) {
  const { columns, centres, halves, boxes, width } = line;
  const [top, bottom] = isAbove && boxes.length ? [-19, 21] : [-15, 6];
  const depth = pieces.length ? LEVEL * Math.max(...pieces.map((piece) => piece.level)) + 9 : 0;
  const [least, most] = isAbove ? [top - depth, bottom] : [hasWords ? top : bottom, bottom + depth];
  const frames = boxes.map(({ first, last, sem, isOuter }) => {
    const [x, inset] = [centres[first] - halves[first] - 3, isOuter ? 0 : 3];
    const size = { width: centres[last] + halves[last] + 3 - x - 2 * inset, height: isOuter ? 38 : 19 };
    return [el("rect.term", { x: x + inset, y: isOuter ? -18 : -14, rx: 4, ...size }), el("text.class", { x: x + 4, y: 16 }, sem)];
  });
  const word = ({ text, isStray }, at) => text && el(`text.${isAbove ? "word" : "echo"}.${isStray ? "stray" : ""}`, { x: centres[at] }, text);
  return el("svg.diagram", { width, height: most - least, viewBox: `0 ${least} ${width} ${most - least}`, "aria-hidden": true },
    isAbove && frames, hasWords && columns.map(word),
    [...pieces].reverse().map((piece) => paintArc(piece, line, isAbove ? top : bottom, isAbove ? -1 : 1)));
}

// The first band is the corpus's. Each has a `name`, which is an element, and `arcs`.
// Runs whose arcs in a line are the same share a band there, and a run that has none is left out.
function diagram(words, terms, bands, width) {
  const margin = bands.length > 1 && width > 900 ? 180 : 0;
  // On a phone, a line may be drawn a little smaller to hold more words.
  return wrap(words, terms, bands, (width - margin) * (width < 500 ? 1.15 : 1)).map((line) => {
    const looks = line.pieces.map((own, at) => (at ? own.map((piece) => `${piece.from} ${piece.to} ${piece.label} ${piece.style}`).sort().join() : "corpus"));
    const painted = unique(looks).filter(Boolean).map((look, at) => {
      const names = bands.filter((_, band) => looks[band] === look).map((band) => band.name.cloneNode(true));
      const place = { isAbove: at === 0, hasWords: at === 0 || bands.length > 2 };
      return el("div.band", {}, el("div.name", {}, names), paintBand(line, line.pieces[looks.indexOf(look)], place));
    });
    return el(`div.stave.${margin ? "named-aside" : bands.length > 2 ? "named-above" : ""}`, {}, painted);
  });
}
