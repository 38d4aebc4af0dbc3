// The choice of paper, which all printed views share.
import { choice, type Field } from "../shell/link.ts";
import { segments, type Binding } from "../ui/controls.ts";

export type Paper = "a4" | "letter";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;

export function paperField(): Field<Paper> {
  return choice<Paper>(LETTER_REGIONS.test(navigator.language) ? "letter" : "a4", ["a4", "letter"]);
}

export function paperControl(binding: Binding<Paper>): HTMLElement {
  const options = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ] as const;
  return segments("Paper", options, binding);
}
