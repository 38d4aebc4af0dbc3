// Shows the library's pages. In print, the same pictures are all that is left of the view.
import { liveRegion } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { div, html } from "../ui/dom.ts";
import { plural } from "../ui/words.ts";
import type { Paper } from "./paper.ts";

export class Preview {
  readonly #summary = liveRegion("note");
  readonly #sheets = div("sheets");
  readonly element = div("preview", this.#summary, this.#sheets);
  readonly printButton = button("Print", () => print(), "primary");
  readonly #pageRule = new CSSStyleSheet();
  #addresses: string[] = [];

  constructor(viewClosed: AbortSignal) {
    this.clear();
    viewClosed.addEventListener("abort", () => this.clear());
  }

  clear(): void {
    for (const address of this.#addresses) URL.revokeObjectURL(address);
    this.#addresses = [];
    this.#sheets.replaceChildren();
    this.#summary.replaceChildren();
    this.printButton.disabled = true;
    document.adoptedStyleSheets = [];
    document.body.classList.remove("has-sheets");
  }

  /** The pages are shown as images, in which no script can run. */
  async show(pages: string[], paper: Paper, signal: AbortSignal): Promise<void> {
    const addresses = pages.map((page) =>
      URL.createObjectURL(new Blob([page], { type: "image/svg+xml" })),
    );
    const images = addresses.map((src, index) =>
      html("img", { src, alt: `Page ${index + 1} of ${pages.length}` }),
    );
    await Promise.allSettled(images.map((image) => image.decode()));
    if (signal.aborted) {
      for (const address of addresses) URL.revokeObjectURL(address);
      return;
    }
    this.clear();
    this.#addresses = addresses;
    this.#sheets.className = `sheets ${paper}`;
    this.#sheets.append(...images.map((image) => div("sheet", image)));
    this.#summary.append(`${plural(pages.length, "page")} of ${paper === "a4" ? "A4" : "Letter"}`);
    this.printButton.disabled = false;
    this.#pageRule.replaceSync(`@page { size: ${paper}; margin: 0 }`);
    document.adoptedStyleSheets = [this.#pageRule];
    document.body.classList.add("has-sheets");
  }

  downloadFirstPage(name: string): void {
    const [href] = this.#addresses;
    if (href) html("a", { href, download: name }).click();
  }
}
