// The native program, which the page is held against.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";

const PROGRAM =
  process.env.QUADRILLE ?? join(import.meta.dirname, "../../../build/release/bin/quadrille");

export function programLines(...words) {
  const { stdout, stderr, status, error } = spawnSync(PROGRAM, words.flat().map(String));
  if (error || status > 1) throw error ?? new Error(String(stderr));
  return String(stdout).trim().split("\n");
}

export function programJson(...words) {
  return programLines(...words, "--json").map((line) => JSON.parse(line));
}
