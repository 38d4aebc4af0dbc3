// Not a test. It puts every view in build/screenshots, and remakes the picture of the README.
import { join } from "node:path";
import { test } from "vitest";
import { sidesInView } from "./support/pixels.js";
import { VIEWS } from "./support/views.js";
import { button, PHONE, visit } from "./support/visit.js";

const ROOT = join(import.meta.dirname, "../..");

async function playSome(page) {
  for (let laid = 0; laid < 11; laid++) {
    await button(page, "Hint").click();
    await button(page, "Place the domino").click();
  }
  await button(page, "Hint").click();
  await button(page, "Place the domino").waitFor();
  await button(page, "3").click();
  await page.evaluate("scrollTo(0, 0)");
}

test.each([
  ["desktop", "light"],
  ["desktop", "dark"],
  ["phone", "light"],
  ["phone", "dark"],
])("%s, %s", async (device, colorScheme) => {
  const { page, go } = await visit("#/about", { ...(device === "phone" && PHONE), colorScheme });
  for (const [name, { link, ready }] of Object.entries(VIEWS)) {
    await go(link);
    await page.locator(ready).first().waitFor();
    if (name === "play") await playSome(page);
    if (name === "fold") await sidesInView(page);
    const path = join(ROOT, `build/screenshots/${name}-${device}-${colorScheme}.png`);
    await page.screenshot({ path, fullPage: true });
    if (path.endsWith("play-desktop-light.png")) {
      const clip = { x: 24, y: 0, width: 1152, height: 900 };
      await page.screenshot({ path: join(ROOT, "docs/images/web.png"), fullPage: true, clip });
    }
  }
});
