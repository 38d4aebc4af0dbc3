// The list of the set's dominoes, which ticks off those on the board.
import type { Edge } from "../../engine/calls.ts";
import { div, html, updateAttribute } from "../../ui/dom.ts";
import type { Game } from "./game.ts";

export class TickList {
  readonly element: HTMLElement;
  readonly #items = new Map<string, HTMLElement>();

  /** `labels` are in rising order. */
  constructor(labels: string[]) {
    const list = html("ul", { class: "ticks", "aria-label": "The set of dominoes" });
    labels.forEach((low, index) => {
      for (const high of labels.slice(index)) {
        const half = (label: string): HTMLElement => html("span", { "aria-hidden": "true" }, label);
        const state = html("span", { class: "spoken" });
        const item = html("li", {}, half(low), half(high), state);
        this.#items.set(`${low}-${high}`, item);
        list.append(item);
      }
    });
    this.element = div("tick-scroller", list);
  }

  /** Returns the dominoes that lie on the board more than once. */
  update(game: Game): Set<Edge> {
    const laid = new Map<string, Edge[]>();
    for (const edge of game.marked("domino")) {
      const halves = game.edges.ends(edge).map((cell) => game.edges.labels[cell]);
      const name = (this.#items.has(halves.join("-")) ? halves : halves.reverse()).join("-");
      laid.set(name, [...(laid.get(name) ?? []), edge]);
    }
    for (const [name, item] of this.#items) {
      const uses = laid.get(name)?.length ?? 0;
      const state = ["free", "placed"][uses] ?? "repeated";
      if (item.className !== state) item.lastElementChild?.replaceChildren(`${name}, ${state}`);
      updateAttribute(item, "class", state);
    }
    return new Set([...laid.values()].filter((edges) => edges.length > 1).flat());
  }
}
