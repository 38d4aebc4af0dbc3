// The choice of paper, which all printed views share.
import { choice, type Field } from "../shell/link.ts";
import { segments, type Binding } from "../ui/controls.ts";

export type Paper = "a4" | "letter";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;

/** A choice in one view carries over to the others. */
let usual: Paper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";

export function paperField(): Field<Paper> {
  return choice<Paper>(usual, ["a4", "letter"]);
}

export function paperControl(binding: Binding<Paper>): HTMLElement {
  const options = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ] as const;
  const change = (paper: Paper): void => binding.change((usual = paper));
  return segments("Paper", options, { value: binding.value, change });
}
