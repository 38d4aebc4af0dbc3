// The two ways that the page is shipped, and what holds for all of its views.
/* global caches, document, navigator */
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { clickBetween, HARD } from "./support/boards.js";
import { BUILT } from "./support/host.js";
import { sidesInView } from "./support/pixels.js";
import { button, expectText, PHONE, visit } from "./support/visit.js";
import { VIEWS } from "./support/views.js";

const PLAY = `#/play?board=${HARD}`;

async function playFoldAndPrint(page) {
  await clickBetween(page, [0, 1]);
  await page.reload();
  await expectText(page, ".caption", "1 of 21");
  await page.getByRole("link", { name: "Nets" }).click();
  expect((await sidesInView(page)).printed).toBeGreaterThan(5000);
  await page.getByRole("link", { name: "Worksheet" }).click();
  await expectText(page, ".preview", "pages of A4");
}

async function visitAndStore() {
  const visitor = await visit(PLAY, { serviceWorkers: "allow" });
  const isStored = () => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null);
  await expect.poll(isStored).toBe(true);
  return visitor;
}

test("the first load is under 1 MB compressed, and has no 3D code", async () => {
  const { page, host } = await visit("");
  await expectText(page, ".caption", "0 of 28");
  const served = () => [...host.served].map((name) => host.files.get(name));
  expect(served().some((file) => file.includes("WebGLRenderer"))).toBe(false);
  await page.getByRole("link", { name: "Nets" }).click();
  await page.locator("canvas").waitFor();
  expect(served().some((file) => file.includes("WebGLRenderer"))).toBe(true);
  expect(served().reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(1e6);
});

test("after one visit it works offline, even in views that were never opened", async () => {
  const { page, host, context } = await visitAndStore();
  host.stop();
  await context.setOffline(true);
  await page.reload();
  await playFoldAndPrint(page);
});

test("a new release takes over only when it is whole and wanted", async () => {
  const { page, host } = await visitAndStore();
  await clickBetween(page, [0, 1]);
  const edit = (name, from, to) =>
    host.files.set(name, String(host.files.get(name)).replace(from, to));
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (!installing) return "unchanged";
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
  const language = () => page.locator("html").getAttribute("lang");
  edit("index.html", 'lang="en-GB"', 'lang="en-NZ"');
  edit("service-worker.js", /"id":"\w+"(.*"files":\[)/, '"id":"next"$1"late.txt",');
  expect(await update()).toBe("redundant");

  host.files.set("late.txt", "uploaded at last");
  expect(await update()).toBe("installed");
  await page.reload();
  expect(await language()).toBe("en-GB");
  await button(page, "Update now").click();
  await expect.poll(language).toBe("en-NZ");
  await expectText(page, ".caption", "1 of 21");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
});

test("quadrille.html works alone, from disk", async () => {
  const folder = mkdtempSync(join(tmpdir(), "quadrille "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const copy = join(folder, "quadrille (1).html");
  copyFileSync(join(BUILT, "quadrille.html"), copy);
  const { page } = await visit(PLAY, { address: pathToFileURL(copy).href, offline: true });
  await playFoldAndPrint(page);
  expect(page.workers()).toHaveLength(1);
  expect(await button(page, "Copy a link to this").count()).toBe(0);
});

test("where the script cannot run, the page says what to do", async () => {
  const { page } = await visit("", { javaScriptEnabled: false });
  await expectText(page, "body", "save quadrille.html");
});

test("every view fits a phone, and names all of its controls", async () => {
  const { page, go, context } = await visit("#/about", { ...PHONE, colorScheme: "dark" });
  const tools = await context.newCDPSession(page);
  for (const { link, ready } of Object.values(VIEWS)) {
    await go(link);
    await page.locator(ready).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(360);
    const { nodes } = await tools.send("Accessibility.getFullAXTree");
    const needsName =
      /^(button|link|textbox|combobox|\w+button|checkbox|radio|slider|grid.*|image)$/;
    const controls = nodes.filter((node) => !node.ignored && needsName.test(node.role.value));
    expect(controls.length).toBeGreaterThan(4);
    expect(
      controls.filter((node) => !node.name.value),
      link,
    ).toEqual([]);
  }
});
