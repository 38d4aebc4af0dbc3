/* global document, requestAnimationFrame */

/** Counts the 3D view's pixels that show the printed side, in colour, and the grey back. */
export function sidesInView(page) {
  return page.locator("canvas").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const seen = { printed: 0, back: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [least, most] = [Math.min, Math.max].map((pick) => pick(...data.subarray(i, i + 3)));
      if (data[i + 3] < 255) continue;
      if (most - least > 30) seen.printed++;
      if (most - least < 3 && least > 140) seen.back++;
    }
    return seen;
  });
}
