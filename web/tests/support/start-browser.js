// Starts one Chromium for all test files.
import { execFileSync } from "node:child_process";
import process from "node:process";
import { chromium } from "playwright-core";

export default async function startBrowser(project) {
  const name = process.env.CHROMIUM ?? "chromium";
  const server = await chromium.launchServer({
    host: "127.0.0.1",
    executablePath: execFileSync("which", [name], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-lcd-text",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
    ],
  });
  project.provide("browserAddress", server.wsEndpoint());
  return () => server.close();
}
