// Prints the times of the first figure and of redraws as JSON, for benches/studio.py.

import { address, launchChromium } from "./browsers.js";

const STARTS = 5;
const REDRAWS = 20;

const browser = await launchChromium();
/** @type {{ first: number[], redraws: number[] }} */
const times = { first: [], redraws: [] };
for (let start = 0; start < STARTS; start++) {
  // A new profile has no compiled code to reuse.
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(address("draw coin-split n=10 --view compare --page 16:9"), { waitUntil: "commit" });
  const drawn = await page.waitForFunction(() => document.querySelector("#figure svg") && performance.now());
  times.first.push(Number(await drawn.jsonValue()));
  for (let redraw = 0; start === 0 && redraw < REDRAWS; redraw++) {
    await page.waitForTimeout(300);
    times.redraws.push(
      await page.evaluate(
        async (n) => {
          const field = /** @type {HTMLInputElement} */ (document.getElementById("parameter-0-n"));
          const began = performance.now();
          field.value = String(n);
          field.dispatchEvent(new Event("input"));
          while (!document.querySelector("#figure title")?.textContent.includes(`${n} coins`))
            await new Promise(requestAnimationFrame);
          // A timer set in a frame's callback runs once that frame is painted.
          await new Promise((resolve) => setTimeout(resolve));
          return performance.now() - began;
        },
        9 + (redraw % 2),
      ),
    );
  }
  await page.close();
}
await browser.close();
console.log(JSON.stringify(times));
