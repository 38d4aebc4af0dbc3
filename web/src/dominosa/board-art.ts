// Draws what lies under a board's numbers. A cell is one unit square.
import type { Edge } from "../engine/calls.ts";
import { div, setShape, svg } from "../ui/dom.ts";
import type { Edges } from "./edges.ts";

export function cornerOf(edges: Edges, cell: number): { x: number; y: number } {
  return { x: cell % edges.columns, y: Math.floor(cell / edges.columns) };
}

export function cellShape(edges: Edges, cell: number, classes: string): SVGElement {
  return svg("rect", { class: classes, ...cornerOf(edges, cell), width: 1, height: 1 });
}

export function dominoShape(edges: Edges, edge: Edge, classes: string): SVGElement {
  const inset = 0.07;
  const { x, y } = cornerOf(edges, edges.ends(edge)[0]);
  const [width, height] = edge % 2 === 1 ? [1, 2] : [2, 1];
  const size = { width: width - 2 * inset, height: height - 2 * inset };
  return svg("rect", { class: classes, x: x + inset, y: y + inset, ...size, rx: 0.17 });
}

/** The middle part of the line itself, of that length. */
export function lineShape(edges: Edges, edge: Edge, classes: string, length = 0.8): SVGElement {
  const { x, y } = cornerOf(edges, edges.ends(edge)[1]);
  const start = (1 - length) / 2;
  const d = edge % 2 === 1 ? `M${x + start} ${y}h${length}` : `M${x} ${y + start}v${length}`;
  return svg("path", { class: classes, d });
}

/** The cells, dotted lines between them and a solid rim, as in print. */
function ground(edges: Edges): SVGElement[] {
  let [cells, dotted, rim] = ["", "", ""];
  edges.labels.forEach((_, cell) => {
    if (!edges.isCell(cell)) return;
    const { x, y } = cornerOf(edges, cell);
    const [right, bottom] = [`M${x + 1} ${y}v1`, `M${x} ${y + 1}h1`];
    cells += `M${x} ${y}h1v1h-1z`;
    if (edges.has(2 * cell)) dotted += right;
    else rim += right;
    if (edges.has(2 * cell + 1)) dotted += bottom;
    else rim += bottom;
    if (!edges.has(2 * (cell - 1))) rim += `M${x} ${y}v1`;
    if (!edges.isCell(cell - edges.columns)) rim += `M${x} ${y}h1`;
  });
  return Object.entries({ ground: cells, dotted, rim }).map(([name, d]) =>
    svg("path", { class: name, d }),
  );
}

/** A board that scales with its room: the ground, then `art`, then `overlay`. */
export function boardElement(edges: Edges, art: SVGElement[], overlay?: HTMLElement): HTMLElement {
  const viewBox = `0 0 ${edges.columns} ${edges.rows}`;
  const picture = svg("svg", { viewBox, "aria-hidden": "true" }, ...ground(edges), ...art);
  const board = div("board", picture, overlay);
  board.classList.toggle(
    "wide-labels",
    edges.labels.some((label) => label.length > 2),
  );
  setShape(board, edges.rows, edges.columns);
  return board;
}
