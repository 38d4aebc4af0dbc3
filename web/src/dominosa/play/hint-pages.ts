// Spreads a hint over pages, each of which can be seen on the board.
import type { Edge, Step } from "../../engine/calls.ts";

export interface HintPage extends Step {
  /** What the pages before have ruled out, which this one may rest on. */
  ruledOut: Edge[];
}

/** A trial's inner steps follow it. What they suppose holds only until the trial ends. */
export function hintPages(steps: Step[], laid: Edge[] = [], ruledOut: Edge[] = []): HintPage[] {
  const pages: HintPage[] = [];
  for (const step of steps) {
    pages.push({ ...step, places: [...step.places, ...laid], ruledOut });
    pages.push(...hintPages(step.chain, laid, ruledOut));
    laid = [...laid, ...step.placed];
    ruledOut = [...ruledOut, ...step.removed];
  }
  return pages;
}
