import assert from "node:assert/strict";
import { inTempDir } from "../support.ts";
import { inBrowser } from "./support.ts";

/** Opens a saved page, and fails if it throws or asks the network for anything. */
export function withPage(made, use, options = {}) {
  return inTempDir((folder) =>
    inBrowser(async (browser) => {
      const path = `${folder}/page.html`;
      await (made.save ? made.save(path) : Deno.writeTextFile(path, made));
      const context = await browser.newContext({
        viewport: { width: 1200, height: 1100 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(15_000);
      const trouble = [];
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("request", (sent) => /^(?:file|data):/.test(sent.url()) || trouble.push(sent.url()));
      await page.goto(`file://${path}`);
      await use(driver(page), page, path);
      assert.deepEqual(trouble, []);
    })
  );
}

export function driver(page, root = page.locator(".dustdevil-explorer")) {
  const [board, chart] = [0, 1].map((i) => root.locator(".plot").nth(i));
  const settled = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
  const pointIn = async (plot, x, y) => {
    await plot.scrollIntoViewIfNeeded();
    await settled();
    return await plot.locator("> svg").evaluate((svg, [x, y]) => {
      const point = new DOMPoint(svg.scale("x").apply(x), svg.scale("y").apply(y))
        .matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    }, [x, y]);
  };
  const cell = (row, column) => pointIn(board, column, row);
  const text = root.locator("textarea");
  return {
    root,
    board,
    chart,
    text,
    cell,
    settled,
    chartPoint: (x, y) => pointIn(chart, x, y),
    press: (name) => root.getByRole("button", { name, exact: true }).click(),
    click: async (row, column) => page.mouse.click(...await cell(row, column)),
    async drag(from, to) {
      await page.mouse.move(...await cell(...from));
      await page.mouse.down();
      await page.mouse.move(...await cell(...to));
      await page.mouse.up();
    },
    caption: () => root.locator(".caption").textContent(),
    refusal: async () => (await root.getByRole("alert").allTextContents()).join(""),
    async shows(problem, scenario, rules) {
      assert.equal(await text.inputValue(), problem.format(scenario));
      await this.answers(problem, scenario, rules);
    },
    async answers(problem, scenario, rules) {
      assert.equal(
        await root.locator("output").textContent(),
        [problem.solve(scenario, rules)].flat().join("\n"),
      );
    },
  };
}
