// Turns the keyboard, the mouse and touch into the keys and targets that the module knows.
// An element that can be pointed at or clicked has a data-target.

import { screenOf } from "./games/index.js";

const NAMES = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Enter: "enter", " ": "space", Escape: "esc", Tab: "tab", Backspace: "backspace", Home: "home", End: "end",
};

const targetOf = (event) => event.target.closest?.("[data-target]")?.dataset.target ?? "";

export function listen(app) {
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

function onKey(app, event) {
  if (event.isComposing) return; // Enter and Esc are then an input method's
  const key = NAMES[event.key] ?? (event.key?.length === 1 && event.key.toLowerCase());
  if (!key || event.ctrlKey || event.metaKey || event.altKey || isBrowsers(app, key, event)) return;
  event.preventDefault();
  if (event.repeat && (key === "enter" || key === "space")) return; // a held key must not play on, or lift a curtain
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
