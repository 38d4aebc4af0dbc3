import { disclosure } from "../../ui/blocks.ts";
import { html } from "../../ui/dom.ts";

const KEYS = {
  Arrows: "Move about the board",
  "Enter, then an arrow": "Place a domino (or Shift and an arrow)",
  "W, then an arrow": "Mark a wall",
  Delete: "Lift a domino",
  N: "Highlight this number",
  "H, C": "Hint, check for mistakes",
  "U, R": "Undo, redo",
};

export function instructions(): HTMLElement {
  const keys = Object.entries(KEYS).flatMap(([key, effect]) => [
    html("dt", {}, key),
    html("dd", {}, effect),
  ]);
  return disclosure(
    "How to play",
    html(
      "p",
      {},
      "To place a domino, tap the line between two numbers, drag from one to the other, or tap " +
        "both. Tap a domino to lift it.",
    ),
    html(
      "p",
      {},
      "A wall is a note that two numbers do not belong together. Choose Wall, or use the right " +
        "mouse button.",
    ),
    html("dl", { class: "keys" }, ...keys),
  );
}
