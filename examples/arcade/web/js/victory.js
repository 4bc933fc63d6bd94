// The moment of a win: a medal and confetti over the board, which clear by themselves and are in no press's way.

import { h, range } from "./dom.js";
import { badge, STYLES } from "./parts.js";

const FLAKES = 48;
const GOLDEN_ANGLE = 137.5; // degrees, by which the flakes spread evenly

export function victoryView({ over, past, analysis, seats, status, version }) {
  const winners = range(seats.length).filter((seat) => seats[seat].won);
  if (!over || past || analysis || winners.length === 0) return null;
  const viewerLost = seats.some(({ role, won }) => role === "you" && !won);
  const cheered = !viewerLost && winners.some((seat) => !seats[seat].bot);
  return h("div.victory", { key: version, "aria-hidden": "true" },
    cheered && h("svg.confetti", { viewBox: "-100 -100 200 200" }, range(FLAKES).map(flake)),
    h("div.medal", {}, h("div", {}, winners.map(badge)), h("p", {}, status)));
}

function flake(i) {
  const reach = 0.45 + (0.55 * i) / FLAKES;
  return h("g", { class: `seat-${i % STYLES}`, transform: `rotate(${i * GOLDEN_ANGLE}) scale(${reach})` },
    h("rect", { x: -3, y: -1.6, width: 6, height: 3.2, rx: 0.8 }));
}
