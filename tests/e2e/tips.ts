import assert from "node:assert/strict";
import { page as htmlPage } from "../../lib/display/page.ts";
import { cleaners, heatmap, panels, Plot, plot } from "../../lib/mod.ts";
import { originOf, plotsOf } from "../figure/support.ts";
import { htmlOf } from "../support.ts";
import { inBrowser, screenshot } from "./support.ts";

const run = cleaners.simulate(cleaners.examples.studio);

/** Points at an element of the SVG that an img shows, and gives the lines of the tip. */
async function tipAt(page, image, plotIndex, selector, index, { tap = false } = {}) {
  await image.scrollIntoViewIfNeeded();
  const source = await image.evaluate((image) => image.currentSrc);
  const svg = await (await fetch(source)).text();
  const shape = plotsOf({ svg })[plotIndex].querySelectorAll(selector)[index];
  const number = (name) => Number(shape.getAttribute(name));
  const [left, top] = originOf(
    shape,
    number("cx") + number("x") + number("width") / 2,
    number("cy") + number("y") + number("height") / 2,
  );
  const frame = await image.boundingBox();
  const zoom = frame.width / Number(svg.match(/width="(\d+)/)[1]);
  const point = [frame.x + zoom * left, frame.y + zoom * top];
  // A scroll's event hides the tip, and arrives with the next frame.
  await page.evaluate(() =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))
  );
  await (tap ? page.touchscreen.tap(...point) : page.mouse.move(...point));
  const tip = page.getByRole("tooltip");
  const { x, y, width, height } = await tip.boundingBox();
  const view = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height);
  return await tip.locator("> div").allTextContents();
}

Deno.test("each panel answers the pointer, or a tap on a phone, with its own values", () =>
  inBrowser(async (browser) => {
    const nasty = "</script><b>가";
    const rows = [{ k: "a", f: "p", n: 2 }, { k: "b", f: "q", n: 5 }];
    const figure = panels([
      cleaners.board(run, { step: 1, origin: 0 }),
      cleaners.dustChart({ [nasty]: run }),
      plot({ marks: [Plot.barY(rows, { x: "k", y: "n", fx: "f", tip: true })] }),
      plot({
        marks: [Plot.dot(run.rows, { x: "turn", y: "removed", title: ({ turn }) => `at ${turn}` })],
      }),
      heatmap([[1, 2.5]], { lang: "ko", label: "값" }),
    ], { fontSize: 13, columns: 2 });
    const html = htmlPage("Tips", "en", await htmlOf(figure));
    for (const [width, colorScheme] of [[1280, "light"], [820, "dark"], [390, "dark"]]) {
      const tap = width < 600;
      const page = await browser.newPage({
        viewport: { width, height: 2400 },
        colorScheme,
        hasTouch: tap,
      });
      await page.setContent(html);
      const at = (...place) => tipAt(page, page.locator("img"), ...place, { tap });
      assert.deepEqual(await at(0, "[aria-label=rect] rect", 4), [
        "(0, 4)",
        `dust: ${run.frame(1).dust.at([1, 5])}`,
      ]);
      assert.deepEqual(await at(1, "circle", 0), ["turn: 10", `${nasty}: ${run.answer[9]}`]);
      await screenshot(page, `tip-${width}`);
      assert.deepEqual((await at(2, "[aria-label=bar] rect", 1)).sort(), ["f: q", "k: b", "n: 5"]);
      assert.deepEqual(await at(3, "circle", 4), ["at 4"]);
      assert.deepEqual(await at(4, "[aria-label=rect] rect", 1), ["(1, 2)", "값: 2.5"]);
      await (tap ? page.touchscreen.tap(2, 2) : page.mouse.move(2, 2));
      assert.deepEqual([await page.getByRole("tooltip").count(), await page.locator("b").count()], [
        0,
        0,
      ]);
    }
  }));

Deno.test("on a light and on a dark page, each number has a contrast of 4.5 with what lies behind it", () =>
  inBrowser(async (browser) => {
    const shades = Array.from(
      { length: 7 },
      (_, r) => Array.from({ length: 7 }, (_, c) => 7 * r + c - 24),
    );
    const figures = [heatmap(shades), heatmap(shades, { color: { scheme: "viridis" } })];
    for (const colorScheme of ["light", "dark"]) {
      const page = await browser.newPage({ colorScheme });
      for (const figure of figures) {
        await page.setContent(htmlPage("Shades", "en", await htmlOf(figure)));
        const [plot] = plotsOf(figure);
        const fills = new Map([...plot.querySelectorAll("[aria-label=rect] rect")].map((rect) => {
          const centre = ["x", "y"].map((axis) => Math.round(Number(rect.getAttribute(axis)) + 24));
          return [`${centre}`, rect.getAttribute("fill")];
        }));
        const pairs = [...plot.querySelectorAll("[aria-label=text] text")].map((text) => [
          text.parentElement.getAttribute("fill"),
          text.getAttribute("stroke") ??
            fills.get(`${text.getAttribute("transform").match(/[\d.]+/g).map(Math.round)}`),
        ]);
        // A canvas applies the page's own filter, and gives the pixels that result.
        const ratios = await page.locator("img").evaluate((image, pairs) => {
          const context = document.createElement("canvas").getContext("2d");
          context.filter = getComputedStyle(image).filter;
          const luminance = (colour) => {
            context.fillStyle = colour;
            context.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map((part) => part / 255)
              .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          };
          return pairs.map((pair) => pair.map(luminance)).map(([a, b]) => Math.max(a / b, b / a));
        }, pairs);
        assert.ok(
          ratios.length === 49 && Math.min(...ratios) >= 4.5,
          `${colorScheme}: ${Math.min(...ratios)}`,
        );
      }
    }
  }));
