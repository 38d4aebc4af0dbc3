// Opens the site as a new visitor. A test fails on any error in the page, or a request elsewhere.
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { startHost } from "./host.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let connection;

/** `address` replaces the host's. The other options are those of a browser context. */
export async function visit(link, { address, prepare, ...options } = {}) {
  const browser = await (connection ??= chromium.connect(inject("browserAddress")));
  const host = await startHost();
  const base = address ?? host.address;
  const usual = { viewport: { width: 1200, height: 860 }, locale: "en-GB" };
  const context = await browser.newContext({ ...usual, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const isOwn = [base, "data:", "blob:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(`a request for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    host.stop();
    expect(faults).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(base + link);
  const go = (next) => page.goto(base + next);
  return { page, host, context, go };
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function expectText(page, selector, text) {
  const shown = async () => (await page.locator(selector).allInnerTexts()).join("\n");
  await expect.poll(async () => (await shown()).replaceAll("\u00a0", " ")).toContain(text);
}

export function linked(page, name) {
  return new URLSearchParams(page.url().split("?")[1]).get(name);
}
