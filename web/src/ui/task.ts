// One job of a view at a time, with a line that shows its progress or its failure.
import { verdict } from "./blocks.ts";
import { button } from "./controls.ts";
import { div, html, setChildren, type Child } from "./dom.ts";
import { sentence } from "./words.ts";

/** Quicker work shows no progress line, which would only flicker. */
const QUIET_MILLISECONDS = 300;

export class Task {
  readonly element = html("div", { class: "task", role: "status" });
  #running = new AbortController();

  /** `clear` takes away the last result, once it is plain that no new one follows at once. */
  constructor(
    viewClosed: AbortSignal,
    private readonly clear: () => void = () => undefined,
  ) {
    viewClosed.addEventListener("abort", () => this.stop());
  }

  stop(): void {
    this.#running.abort();
    this.#show();
  }

  /** Stops the job before it. `label` says what is going on, such as "Making a puzzle". */
  run(label: string, work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const cancel = (): void => {
      this.stop();
      const again = button("Try again", () => this.run(label, work));
      this.#show(div("progress", html("span", {}, "Cancelled."), again));
      again.focus();
    };
    const timer = setTimeout(() => {
      if (signal.aborted) return;
      this.clear();
      this.#show(div("progress busy", html("span", {}, `${label}…`), button("Cancel", cancel)));
    }, QUIET_MILLISECONDS);
    const finish = (failure?: unknown): void => {
      clearTimeout(timer);
      if (signal.aborted) return;
      if (failure instanceof Error) this.clear();
      this.#show(failure instanceof Error && verdict("bad", sentence(failure.message)));
    };
    work(signal).then(finish, finish);
  }

  #show(content?: Child): void {
    setChildren(this.element, content);
  }
}
