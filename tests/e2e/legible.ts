import assert from "node:assert/strict";
import { page as htmlPage } from "../../lib/display/page.ts";
import { cleaners, compare, heatmap, panels, Plot, plot, tornado } from "../../lib/mod.ts";
import { htmlOf } from "../support.ts";
import { inBrowser, screenshot } from "./support.ts";

const office = cleaners.simulate(cleaners.examples.office);
const crowd = cleaners.simulate(
  cleaners.random({ size: 19, robots: 120, turns: 2, amounts: [9e5, 1e6] }),
);
const millions = tornado.simulate(tornado.random({ size: 9, amounts: [9e5, 1e6] }));
const names = [{ name: "a category with a very long name indeed", n: 7e9 }, {
  name: "긴 한국어 항목 이름입니다",
  n: 2e9,
}];

/** Runs in the page: lays out each picture's own SVG, and measures its text as displayed. */
async function measure() {
  const results = [];
  for (const image of document.images) {
    await image.decode();
    const holder = document.body.appendChild(document.createElement("div"));
    holder.innerHTML = await (await fetch(image.currentSrc)).text();
    const frame = holder.firstChild.getBoundingClientRect();
    const texts = [...holder.querySelectorAll("text")];
    const least = Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize)));
    const clipped = texts.filter((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    });
    // Slanted labels have boxes that meet although their letters do not.
    const boxes = texts.filter((text) =>
      !/rotate\(-35/.test(text.getAttribute("transform")) && !text.closest("[aria-label=text]")
    )
      .map((text) => [text.textContent, text.getBoundingClientRect()]);
    const overprinted = boxes.filter(([, a], i) =>
      boxes.slice(0, i).some(([, b]) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 4 && b.top < a.bottom - 4
      )
    );
    results.push({
      alt: image.alt,
      pixels: least * image.width / frame.width,
      clipped: [...clipped.map((text) => text.textContent), ...overprinted.map(([text]) => text)],
    });
    holder.remove();
  }
  return { results, overflow: document.documentElement.scrollWidth - innerWidth };
}

Deno.test("on a phone and on a laptop, no text is under 9 px, clipped or overprinted", () =>
  inBrowser(async (browser) => {
    const figures = [
      tornado.board(millions),
      tornado.filmstrip(millions),
      cleaners.board(crowd),
      cleaners.filmstrip(office),
      compare(office, cleaners.simulate(office.scenario, { power: 9 })),
      heatmap(office.cellRows, { value: "mean" }),
      plot({ marks: [Plot.barX(names, { y: "name", x: "n" })] }),
      plot({ marks: [Plot.barY(names, { x: "name", y: "n" })] }),
    ];
    const small = [
      ...figures,
      cleaners.dustChart(office),
      tornado.edgeChart(millions, { lang: "ko" }),
    ];
    figures.push(
      panels(small, { labels: true }),
      panels(small.slice(-4), { columns: 4, fontSize: 14 }),
    );
    const pages = {
      figures: htmlPage("Figures", "en", (await Promise.all(figures.map(htmlOf))).join("")),
      tornado: tornado.explain(millions, { lang: "ko" }).html,
      cleaners: cleaners.explain(office).html,
    };
    for (const width of [390, 1280]) {
      const page = await browser.newPage({ viewport: { width, height: 800 } });
      for (const [name, html] of Object.entries(pages)) {
        await page.setContent(html);
        await screenshot(page, `legible-${name}-${width}`, { fullPage: true });
        const { results, overflow } = await page.evaluate(measure);
        assert.ok(results.length >= 8 && overflow <= 0, `${name} at ${width}`);
        assert.deepEqual(
          results.filter(({ pixels, clipped }) => pixels < 9 || clipped.length > 0),
          [],
        );
      }
    }
  }));
