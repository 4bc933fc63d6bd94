// The review of a finished game, and the lines of the analysis mode.

import { h, range } from "./dom.js";
import { MARKS } from "./moves.js";
import { badge, STYLES } from "./parts.js";

const [WIDTH, HEIGHT] = [280, 76]; // of the graph
const LINES = 3;

export function analysisView({ analysis }) {
  const lines = analysis.lines ?? [];
  const progress = [analysis.depth > 0 && `depth ${analysis.depth}`, analysis.thinking && "thinking…"];
  return h("section.analysis", { class: analysis.thinking && "working" },
    h("header", {}, h("h2", {}, "Best lines"), h("span", {}, progress.filter(Boolean).join(" · "))),
    range(LINES).map((rank) => lineView(lines[rank])), // empty ones too, so that nothing moves as they come
    analysis.branches && h("p.branches", {}, "Played here:", analysis.branches.map(branchView)));
}

function lineView(line) {
  return h("button.variation", { "data-target": line && `try:${line.move}`, disabled: !line },
    line && [h("b.worth", {}, line.worth), h("bdi.first", {}, line.label), h("span.then", {}, line.then)]);
}

const branchView = ({ move, label }) => h("button.branch", { key: move, "data-target": `try:${move}` }, label);

let last = {};

/** The same description serves until the review changes, as for the move list. */
export function reviewView(scene) {
  const { review, log, pointed, seats } = scene;
  if (last.review === review && last.pointed === pointed) return last.view;
  const view = h("section.review", { class: review.done && "done" },
    h("header", {},
      h("h2", {}, "Chances"),
      h("span", { role: "status" }, review.done ? "" : `judging move ${review.judged + 1} of ${log.length}…`)),
    graphView(scene),
    h("ul.tallies", {}, review.seats.map((tally, seat) => tallyView(tally, seat, seats[seat].name))));
  last = { review, pointed, view };
  return view;
}

function tallyView({ inaccuracies, mistakes, blunders }, seat, name) {
  const count = (n, one, many) => h("span", { class: n > 0 && one }, `${n} ${n === 1 ? one : many}`);
  return h("li", { "aria-label": name },
    badge(seat),
    count(inaccuracies, "inaccuracy", "inaccuracies"),
    count(mistakes, "mistake", "mistakes"),
    count(blunders, "blunder", "blunders"));
}

function graphView({ review, log, pointed }) {
  const step = WIDTH / Math.max(log.length, 1);
  const x = (line) => (line + 0.5) * step;
  const y = (chance) => 4 + (1 - chance) * (HEIGHT - 8);
  const curves = review.seats.map(({ chances }) => chances ?? []);
  const path = (curve) => curve.map(({ line, chance }) => `${x(line)},${y(chance)}`).join(" ");

  // Of two seats, one's chance is what the other's leaves, so they share a curve: the first below it, the second above.
  const shared = curves.length <= 2;
  const area = (seat, edge) => {
    const curve = curves[0];
    const points = `${x(curve[0].line)},${edge} ${path(curve)} ${x(curve.at(-1).line)},${edge}`;
    return h("polygon.area", { class: `seat-${seat}`, points });
  };
  const dot = ({ seat, mark }, line) => {
    const point = MARKS[mark] && curves[shared ? 0 : seat].find((point) => point.line === line);
    return point && h("circle.dot", { class: MARKS[mark], cx: x(line), cy: y(point.chance), r: 3.5 });
  };
  const column = (_, line) => h("rect.column", { x: line * step, width: step, height: HEIGHT, "data-target": `log:${line}` });

  const label = "Each seat's chance of winning, move by move";
  return h("svg.graph", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    shared && curves[0].length > 0 && [area(0, HEIGHT), curves.length === 2 && area(1, 0)],
    h("path.even", { d: `M0 ${y(0.5)}H${WIDTH}` }),
    curves.slice(0, shared ? 1 : undefined).map((curve, seat) =>
      h("polyline.curve", { class: `seat-${seat % STYLES}`, points: path(curve) })),
    pointed >= 0 && h("path.now", { d: `M${x(pointed)} 0V${HEIGHT}` }),
    h("g.dots", {}, log.map(dot)),
    h("g.columns", {}, log.map(column)));
}
