// Each game's module has:
//   board(scene, { sample, app }) its picture; a sample is the small one on the menu
//   animate(element, scene)    plays scene.last, once the picture shows its outcome
//   pause                      the milliseconds before a bot's move
//   choices(scene)             optionally, a row of buttons above the notice
//   legend(scene)              optionally, more for the line of key help
//   repeats                    optionally, the targets that people press fast on purpose

import * as accordion from "./accordion.js";
import * as linksix from "./linksix.js";
import * as list from "./list.js";
import * as quinto from "./quinto.js";
import * as quoridor from "./quoridor.js";
import * as turtle from "./turtle.js";

const screens = new Map(Object.entries({ accordion, linksix, quinto, quoridor, turtle }));

/** Returns the module that draws a game. One with none of its own is played from a list of moves. */
export const screenOf = (game) => screens.get(game) ?? list;
