// The paints that the style sheets name, as in fill: url(#walnut).

import { h, range } from "../dom.js";

const stops = (colours) => colours.map((colour, i) => h("stop", { offset: i / (colours.length - 1), "stop-color": colour }));
const linear = (id, ...colours) => h("linearGradient", { id, x2: 0.35, y2: 1 }, stops(colours));

function grain() {
  const line = (i) => {
    const [y, wave] = [i * 11 + ((i * i * 7) % 9), 3 + ((i * 5) % 8)];
    return h("path", { d: `M0 ${y}q120 ${wave} 240 0t240 0`, "stroke-width": 0.6 + ((i * 3) % 5) / 2.5, opacity: 0.04 + ((i * 7) % 4) / 50 });
  };
  return h("pattern", { id: "grain", width: 480, height: 187, patternUnits: "userSpaceOnUse" },
    h("g", { fill: "none", stroke: "#2a1405" }, range(17).map(line)));
}

export const materials = [
  linear("walnut", "#6d4529", "#553320", "#63402a"),
  linear("cherry", "#b27a4b", "#9c653a"),
  linear("maple", "#f3dfb4", "#e3c58e"),
  linear("ivory", "#fffdf6", "#efe6d0"),
  h("radialGradient", { id: "gloss", cx: 0.36, cy: 0.3, r: 0.8 }, stops(["#ffffff8c", "#ffffff00", "#00000052"])),
  h("pattern", { id: "lattice", width: 11, height: 11, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    h("rect", { width: 11, height: 11, fill: "#93323c" }),
    h("path", { d: "M0 5.5h11M5.5 0v11", stroke: "#e9c9b4", "stroke-width": 1, opacity: 0.75 })),
  grain(),
];
