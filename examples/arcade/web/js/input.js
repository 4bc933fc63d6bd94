// Turns the keyboard, the mouse and touch into the keys and targets that the module knows.
// An element that can be pointed at or clicked has a data-target.

import { screenOf } from "./games/index.js";
import { Presses } from "./presses.js";

const NAMES = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Enter: "enter", " ": "space", Escape: "esc", Tab: "tab", Backspace: "backspace", Home: "home", End: "end",
};

const targetOf = (event) => event.target.closest?.("[data-target]")?.dataset.target ?? "";

const keyOf = (event) => NAMES[event.key] ?? (event.key?.length === 1 && event.key.toLowerCase());

export function listen(app) {
  dropEchoes(app);
  addEventListener("keydown", (event) => onKey(app, event));
  addEventListener("hashchange", () => app.route());
  addEventListener("resize", () => app.draw());
  addEventListener("online", () => app.room?.reconnect());
  addEventListener("visibilitychange", () => document.hidden || app.room?.reconnect());
  listenToPointer(app);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    app.loadFile(file);
  });
}

/** Listens ahead of every control, so that none hears the second half of a double press. */
function dropEchoes(app) {
  const presses = new Presses(app);
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (key && !isShortcut(event) && presses.isKeyEcho(event, key)) drop(event);
  }, { capture: true });
  addEventListener("click", (event) => presses.isClickEcho(event) && drop(event), { capture: true });
}

/** Reports whether a key is the browser's, or an input method's. */
const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

function onKey(app, event) {
  const key = keyOf(event);
  if (!key || isShortcut(event) || isBrowsers(app, key, event)) return;
  event.preventDefault();
  if (event.target.matches("input")) event.target.blur();
  app.send("key", key);
}

/** Reports whether a key is for the control that has the focus. Shift+Tab always is, so the board is no trap. */
function isBrowsers(app, key, { target, shiftKey }) {
  if (target.matches(".typed")) return !["esc", "enter", "up", "down"].includes(key);
  if (target.matches("input")) return key !== "esc" && !(key === "enter" && target.matches(".deal"));
  if (key === "tab" && (shiftKey || !app.reply.scene)) return true;
  return target.matches("button, a") && ["tab", "enter", "space"].includes(key);
}

function listenToPointer(app) {
  let pointed = "";
  let touching = false;
  let waiting = ""; // a button that needs a cell
  const point = (target) => {
    const now = `${app.reply.scene?.version} ${target}`; // a move resets the cursor
    if (now !== pointed && app.reply.scene) app.send("point", target);
    pointed = now;
  };

  // Not pointerover, which a redraw under a resting mouse would fire, taking the cursor from the keys.
  addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(targetOf(event)));
  addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
  // A clicked button takes no focus, so that Enter and Space stay the game's.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest?.("button")) return;
    event.preventDefault();
    document.activeElement.blur();
  });
  addEventListener("keydown", () => (waiting = ""));
  addEventListener("click", (event) => {
    const [target, button] = [targetOf(event), waiting];
    // A key acts at the cursor, but a pointer on the key's button has left its cell, so the cell is asked for next.
    const prompt = screenOf(app.reply.scene?.game).aimed?.[target];
    waiting = prompt ? target : "";
    if (prompt) {
      app.send("say", prompt);
    } else if (button && target.startsWith("cell:")) {
      app.send("point", target);
      app.send("click", button);
    } else if (touching && event.target.closest("[data-preview]")) {
      app.send("point", target); // a finger cannot hover, so its first tap only shows what a second would do
    } else if (target || button) {
      app.send("click", target);
    }
  });
}
