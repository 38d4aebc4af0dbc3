// Picks out up to two numbers on the board, which is how a player looks for one domino.
import { button } from "../../ui/controls.ts";
import { html } from "../../ui/dom.ts";

export class Highlighter {
  readonly element: HTMLElement;
  /** Each highlighted number's colour, the oldest first. */
  readonly colours = new Map<string, number>();
  readonly #buttons: Map<string, HTMLElement>;

  constructor(
    labels: string[],
    private readonly changed: () => void,
  ) {
    this.#buttons = new Map(
      labels.map((label) => [label, button(label, () => this.toggle(label))]),
    );
    const group = { class: "highlighter", role: "group", "aria-label": "Highlight a number" };
    this.element = html("div", group, ...this.#buttons.values());
    this.#paint();
  }

  toggle(label: string): void {
    if (!this.colours.delete(label)) {
      const [oldest, newest] = this.colours.keys();
      if (oldest !== undefined && newest !== undefined) this.colours.delete(oldest);
      this.colours.set(label, [...this.colours.values()].includes(0) ? 1 : 0);
    }
    this.#paint();
    this.changed();
  }

  #paint(): void {
    for (const [label, control] of this.#buttons) {
      const colour = this.colours.get(label);
      control.setAttribute("aria-pressed", String(colour !== undefined));
      control.className = colour === undefined ? "" : `lit-${colour}`;
    }
  }
}
