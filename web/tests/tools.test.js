// Runs tools.sh on a PATH of stand-ins, so nothing is downloaded.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const TOOLS = join(import.meta.dirname, "../tools.sh");
const MICROMAMBA = `
  while [[ $1 != --prefix ]]; do shift; done
  mkdir -p "$2/bin" && printf '#!/bin/sh\\necho installed' >"$2/bin/node" && chmod +x "$2/bin/node"`;

/** Returns a function that runs a command where only these scripts and a few basics exist. */
function machineWith(scripts) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["bash", "chmod", "flock", "mkdir", "rm", "touch"]) {
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), join(folder, name));
  }
  for (const [name, text] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/usr/bin/env bash\n${text}`, { mode: 0o755 });
  }
  const options = { env: { PATH: folder, HOME: folder }, encoding: "utf8" };
  return (command) => spawnSync("bash", ["--norc", "-euc", `. "$0"; ${command}`, TOOLS], options);
}

test.each([
  ["v18.19.0", "installed"],
  ["v20.18.3", "installed"],
  ["v20.19.0", "v20.19.0"],
  ["v22.12.0", "installed"],
  ["v24.0.0", "v24.0.0"],
])("with Node.js %s on PATH, the one used is %s", (version, used) => {
  const run = machineWith({ node: `echo ${version}`, npm: "", micromamba: MICROMAMBA });
  expect(run("use_node; node").stdout).toBe(`${used}\n`);
  expect(run("use_node; node")).toMatchObject({ stdout: `${used}\n`, stderr: "" });
});

test("without micromamba, a missing tool is named", () => {
  const run = machineWith({});
  for (const [command, name] of [
    ["use_node", "Node.js"],
    ["use_emscripten", "Emscripten"],
  ]) {
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(name) });
  }
});

test("an install that failed is tried again", () => {
  const run = machineWith({ micromamba: `${MICROMAMBA}; exit 1` });
  expect([run("use_node").status, run("use_node").status]).toEqual([1, 1]);
});

test("an emcc on PATH is used, with a warning if it is another version", () => {
  expect(machineWith({ emcc: "echo 3.1.58" })("use_emscripten").stderr).toBe("");
  const { status, stderr } = machineWith({ emcc: "echo 3.1.6" })("use_emscripten");
  expect([status, stderr]).toEqual([0, expect.stringContaining("not the tested")]);
});
