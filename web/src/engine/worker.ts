// Runs the library off the page's thread.
import type { Library } from "~wasm/engine.js";
import { answer, instantiate } from "./library.ts";
import type { Outcome, ToWorker } from "./messages.ts";

let loading: Promise<Library> | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("binary" in data) {
    loading = instantiate(data.binary);
    return;
  }
  void loading
    ?.then((library) => answer(library, data.fields))
    .catch((error: unknown): Outcome => ({ crash: String(error) }))
    .then((outcome) => postMessage(outcome));
});
