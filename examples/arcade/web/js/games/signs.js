// The marked moves of a hint, a review or an analysis. Each kind has a line of its own as well as a colour.

import { h } from "../dom.js";
import { at, slab } from "./pieces.js";

const HEAD = 36; // an arrowhead's length

export const sign = (kind, point, ...shapes) => at(point, { class: ["sign", kind] }, shapes);

export const ring = (kind, point, width, height = width) => sign(kind, point, slab("stroke", width, height, 18));

/** An arrow between two points, which starts a little way out so as not to hide the piece that moves. */
export function arrow(kind, [x1, y1], [x2, y2], clearance = 28) {
  const length = Math.hypot(x2 - x1, y2 - y1) + 10;
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const neck = length - HEAD;
  const d = `M${clearance} -9H${neck}V-25L${length} 0L${neck} 25V9H${clearance}z`;
  return sign(kind, [x1, y1], h("path.solid", { d, transform: `rotate(${degrees})` }));
}
