import assert from "node:assert/strict";
import { page as htmlPage } from "../../lib/display/page.ts";
import { cleaners, explorer, tornado } from "../../lib/mod.ts";
import { at, eventually, ROOT } from "../support.ts";
import { driver, withPage } from "./explorer_driver.ts";
import { screenshot } from "./support.ts";

const ROOM = cleaners.parse(`5 2 6
0 0 40 0 0
0 -1 0 0 90
70 0 0 -1 0
0 0 55 0 0
0 30 0 0 0
1 1
5 5`);
const DESERT = tornado.examples.dunes;

function edited({ dust, robots, turns }, cells, changes) {
  const rows = dust.toArray();
  for (const [row, column, value] of cells) rows[row - 1][column - 1] = value;
  return cleaners.scenario(rows, { robots, turns, ...changes });
}

Deno.test("a pasted input is answered; a bad one is refused by line, as text, and has no answer", () =>
  withPage(explorer(ROOM), async (ui, page, path) => {
    assert.ok(Deno.statSync(path).size < 700_000);
    await ui.shows(cleaners, ROOM);
    const largest = cleaners.random({ seed: 4, size: 30, robots: 50, turns: 50 });
    await ui.text.fill(`예제 입력 1\r\n${cleaners.format(largest).replaceAll("\n", " \r\n")}`);
    await ui.answers(cleaners, largest);
    await screenshot(page, "explorer-largest", { fullPage: true });

    const lines = cleaners.format(ROOM).split("\n");
    await ui.text.fill(lines.with(2, "0 <svg/onload=alert()> 0 0 90").join("\n"));
    assert.match(await ui.refusal(), /line 3: .*<svg\/onload/);
    assert.equal(await ui.root.locator(".refusal *").count(), 0);
    assert.equal(await ui.root.locator("output").textContent(), "");
    assert.match(await ui.root.locator(".answer").textContent(), /line 3/);
    assert.equal(await ui.root.locator(".card.old").count(), 2);
    assert.equal(
      await ui.root.getByRole("button", { name: /^(?:Copy|Pin)/, disabled: true }).count(),
      4,
    );
    await eventually(() => !page.url().includes("#"), "the old input to leave the URL");

    await ui.text.fill(cleaners.format(cleaners.random({ size: 80, robots: 5, turns: 5 })));
    assert.match(await ui.refusal(), /50.*80/);
    await ui.press("Undo");
    await ui.shows(cleaners, largest);

    await ui.root.getByLabel("Example").selectOption("studio");
    await ui.shows(cleaners, cleaners.examples.studio);
    assert.equal(await ui.refusal(), "");
    await ui.root.getByLabel("Seed").fill("12");
    const { size, robots, turns } = cleaners.examples.studio;
    await ui.shows(
      cleaners,
      cleaners.random({ seed: 12, size, robots: robots.length, turns, family: "piles" }),
    );
  }));

Deno.test("the mouse paints, builds, and adds, moves and removes robots; undo and reset go back", () =>
  withPage(explorer(ROOM), async (ui) => {
    await ui.press("Dust");
    for (const slip of ["2.5", "-1", "4294967297"]) {
      await ui.root.getByLabel("Amount", { exact: true }).fill(slip);
      await ui.click(1, 2);
      assert.match(await ui.refusal(), /Amount.*1,000,000/);
      await ui.shows(cleaners, ROOM);
    }
    await ui.root.getByLabel("Amount", { exact: true }).fill("77");
    await ui.drag([1, 2], [1, 5]);
    const painted = edited(ROOM, [2, 3, 4, 5].map((column) => [1, column, 77]));
    await ui.shows(cleaners, painted);
    await ui.press("Wall");
    await ui.click(4, 4);
    await ui.press("Erase");
    await ui.click(2, 2);
    const built = edited(painted, [[4, 4, -1], [2, 2, 0]]);
    await ui.shows(cleaners, built);

    await ui.press("Robot");
    await ui.click(3, 2);
    await ui.drag([1, 1], [2, 1]);
    await ui.shows(cleaners, edited(built, [], { robots: [at(2, 1), at(5, 5), at(3, 2)] }));
    await ui.click(5, 5);
    await ui.shows(cleaners, edited(built, [], { robots: [at(2, 1), at(3, 2)] }));

    for (let i = 0; i < 5; i++) await ui.press("Undo");
    await ui.shows(cleaners, painted);
    await ui.press("Reset");
    await ui.shows(cleaners, ROOM);
    await ui.press("Undo");
    await ui.shows(cleaners, painted);
  }));

Deno.test("the keyboard sets amounts, builds and moves robots", () =>
  withPage(explorer(ROOM), async (ui, page) => {
    const type = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await ui.press("Wall");
    await ui.board.focus();
    await type("ArrowDown Shift+ArrowDown ArrowUp 6 5 ArrowRight Enter ArrowRight Delete");
    const cells = [[1, 1, 65], [1, 2, -1], [1, 3, 0]];
    const robots = [at(2, 1), at(5, 5)];
    await ui.shows(cleaners, edited(ROOM, cells, { robots }));
    await type("Control+z");
    await ui.shows(cleaners, edited(ROOM, cells.slice(0, 2), { robots }));
  }));

Deno.test("the cleaners' rules follow sliders and fields, and a pinned run stays on the chart", () =>
  withPage(explorer(ROOM, { rules: { power: 15 } }), async (ui, page) => {
    await ui.shows(cleaners, ROOM, { power: 15 });
    await ui.press("Pin this run");
    await ui.root.getByRole("slider", { name: "Power" }).fill("33");
    await ui.root.getByRole("slider", { name: "Accumulation" }).press("ArrowRight");
    await ui.root.getByRole("spinbutton", { name: "Diffusion divisor" }).fill("7");
    await ui.root.getByRole("spinbutton", { name: "Turns" }).fill("9");
    const rules = { power: 33, accumulation: 6, diffusionDivisor: 7 };
    const longer = edited(ROOM, [], { turns: 9 });
    await ui.shows(cleaners, longer, rules);
    await ui.root.getByText("The answer under these rules").waitFor();

    const pinned = cleaners.solve(ROOM, { power: 15 })[2];
    assert.match(await ui.root.locator(".legend").nth(1).textContent(), /now.*pinned/);
    await page.mouse.move(...await ui.chartPoint(3, pinned));
    await page.getByRole("tooltip").getByText(`pinned: ${pinned}`).waitFor();
    await page.getByRole("tooltip").getByText(`now: ${cleaners.solve(longer, rules)[2]}`).waitFor();
    assert.match(
      await ui.root.locator(".pinned").textContent(),
      new RegExp(`Power 15.*${cleaners.solve(ROOM, { power: 15 }).join(" ")}`),
    );
    await screenshot(page, "explorer-pinned", { fullPage: true });

    await ui.root.getByRole("spinbutton", { name: "Turns" }).fill("5000");
    assert.match(await ui.refusal(), /Turns.*200/);
    await ui.answers(cleaners, longer, rules);
  }));

Deno.test("the slider, Play and the chart choose the step; tips and a robot tell the numbers and why", () =>
  withPage(explorer(ROOM), async (ui, page) => {
    const run = cleaners.simulate(ROOM);
    const markerX = () =>
      ui.chart.locator(".marker").evaluate((line) =>
        line.ownerSVGElement.scale("x").invert(line.x1.baseVal.value)
      );
    await ui.root.locator(".timeline").getByRole("slider").fill("2");
    assert.match(await ui.caption(), /^Turn 2/);
    assert.equal(Math.round(await markerX()), 2);

    await page.mouse.click(...await ui.chartPoint(4, run.answer[3]));
    assert.match(await ui.caption(), /^Turn 4/);
    await page.getByRole("tooltip").getByText(`: ${run.answer[3]}`).waitFor();
    await page.mouse.move(...await ui.cell(2, 5));
    await page.getByRole("tooltip").getByText(`(2, 5): ${run.frame(4).dust.at(at(2, 5))}`)
      .waitFor();

    const { row, column } = run.frame(4).robots[1];
    await ui.click(row, column);
    const reason = cleaners.searchDiagram(run, { step: 4, robot: 2 }).alt.replace(/^.*?\. /, "");
    assert.ok((await ui.caption()).startsWith(reason));
    await screenshot(page, "explorer-why");
    await ui.press("Close");
    await ui.press("Play");
    await ui.root.locator(".caption", { hasText: /^Turn 6/ }).waitFor();
    await ui.root.getByRole("button", { name: "Play" }).waitFor();
  }));

Deno.test("the input and the code that are copied, and the URL, give the same run", () =>
  withPage(explorer(ROOM), async (ui, page, path) => {
    await ui.press("Wall");
    await ui.click(4, 4);
    await ui.root.getByRole("spinbutton", { name: "Power" }).fill("8");
    await ui.press("Step forward");
    const room = edited(ROOM, [[4, 4, -1]]);
    const copied = async (name) => {
      await ui.press(name);
      await ui.root.getByText("Copied.").waitFor();
      return await page.evaluate(() => navigator.clipboard.readText());
    };
    assert.equal(await copied("Copy the input"), cleaners.format(room));
    const link = await copied("Copy link");
    const code = (await copied("Copy as code")).replace("dustdevil", `file://${ROOT}lib/mod.ts`);
    await Deno.writeTextFile(`${path}.js`, `${code}export { run };`);
    assert.deepEqual(
      (await import(`file://${path}.js`)).run.answer,
      cleaners.solve(room, { power: 8 }),
    );

    await eventually(() => page.url().endsWith("step=1"), "the state to reach the URL");
    assert.equal(page.url(), link);
    await page.goto("about:blank");
    await page.goto(link);
    await ui.shows(cleaners, room, { power: 8 });
    assert.match(await ui.caption(), /^Turn 1/);

    await page.goto("about:blank");
    await page.goto(`file://${path}#input=5+2+x`);
    await page.reload();
    await ui.shows(cleaners, ROOM);
    assert.match(await ui.refusal(), /line 1/);
  }));

Deno.test("the tornado: sand, the pattern, why, and the judge's largest input", () =>
  withPage(explorer(DESERT), async (ui, page) => {
    await ui.shows(tornado, DESERT);
    await ui.press("Sand");
    await ui.click(1, 2);
    const rows = DESERT.sand.toArray();
    rows[0][1] = 500;
    const desert = tornado.scenario(rows);
    await ui.shows(tornado, desert);

    await ui.press("Pin this run");
    await ui.root.getByLabel("Percent at (0, -2)").fill("30");
    const pattern = tornado.defaultRules.pattern.map((share) =>
      share.column === -2 ? { ...share, percent: 30 } : share
    );
    await ui.shows(tornado, desert, { pattern });
    await ui.root.getByText("α 30").waitFor();
    await ui.root.getByLabel("Percent at (0, 2)").fill("31");
    assert.match(await ui.refusal(), /100/);
    await ui.answers(tornado, desert, { pattern });
    await ui.root.getByLabel("Percent at (0, 2)").fill("0");

    await page.mouse.click(...await ui.chartPoint(30, 0));
    assert.match(await ui.caption(), /^Step 30:/);
    await ui.press("Ask why");
    await ui.click(2, 2);
    await ui.board.getByText("30%").waitFor();
    await screenshot(page, "explorer-tornado", { fullPage: true });

    const largest = tornado.random({ seed: 2, size: 499 });
    await ui.text.evaluate((area, value) => {
      area.value = value;
      area.dispatchEvent(new Event("input"));
    }, tornado.format(largest));
    await ui.answers(tornado, largest, { pattern });
    await screenshot(page, "explorer-tornado-largest", { fullPage: true });
    await eventually(() => !page.url().includes("#"), "a large scenario to leave the URL");
    assert.match(await ui.refusal(), /link/);
    await ui.root.locator(".timeline").getByRole("slider").fill("23240");
    assert.equal(await ui.chart.locator(".marker").count(), 0);
    await page.reload();
    await ui.shows(tornado, largest, { pattern });
    assert.match(await ui.caption(), /23,240/);
  }));

for (const [problem, scenario, tool] of [[cleaners, ROOM, "먼지"], [tornado, DESERT, "모래"]]) {
  Deno.test(`${problem.name}, on a dark Korean phone: it fits, and takes a touch`, () =>
    withPage(explorer(scenario, { lang: "ko" }), async (ui, page) => {
      await ui.root.getByRole("button", { name: tool, exact: true }).tap();
      await ui.root.getByLabel("양", { exact: true }).fill("99");
      await page.touchscreen.tap(...await ui.cell(2, 3));
      const touched = problem.parse(await ui.text.inputValue());
      assert.equal((touched.dust ?? touched.sand).at(at(2, 3)), 99);
      await ui.answers(problem, touched);
      await ui.press("이유 보기");
      await page.touchscreen.tap(...await ui.cell(1, 1));
      await ui.root.locator(".why").waitFor();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
      await screenshot(page, `explorer-phone-${problem.name}`, { fullPage: true });
    }, { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "dark" }));
}

const BOTH = htmlPage("Both", "en", explorer(ROOM).html + explorer(DESERT).html);

Deno.test("two in someone's page are each by themselves, and leave its URL alone", () =>
  withPage(BOTH, async (ui, page) => {
    const [room, desert] = [0, 1].map((i) => driver(page, ui.root.nth(i)));
    await desert.press("Step forward");
    await room.root.getByRole("slider", { name: "Power" }).fill("3");
    await room.shows(cleaners, ROOM, { power: 3 });
    await desert.shows(tornado, DESERT);
    assert.match(await desert.caption(), /^Step 1:/);
    assert.doesNotMatch(await room.caption(), /^Turn 1/);
    assert.doesNotMatch(page.url(), /#/);
  }));

Deno.test("without scripts, each shows a still", () =>
  withPage(BOTH, async (ui) => {
    assert.equal(await ui.root.locator("img:visible").count(), 2);
    assert.equal(await ui.text.count(), 0);
  }, { javaScriptEnabled: false }));
