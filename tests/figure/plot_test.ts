import assert from "node:assert/strict";
import { DOMParser } from "linkedom";
import { missingCharacters, rasterize } from "../../lib/figure/export/raster.ts";
import { cleaners, compare, heatmap, Plot, plot } from "../../lib/mod.ts";
import { at, inTempDir, refuses } from "../support.ts";
import { parsed, textsOf } from "./support.ts";

const studio = cleaners.simulate(cleaners.examples.studio);
const { rows } = studio;

/** How many pixels of a figure's PNG have each colour. */
function coloursIn({ svg }) {
  return rasterize(svg, 1, ({ pixels }) => {
    const counts = {};
    for (let i = 0; i < pixels.length; i += 4) {
      const colour = pixels.subarray(i, i + 3).join();
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  });
}

Deno.test("box plots, new colour functions and opacity legends have their colours in a PNG", async () => {
  assert.ok((await coloursIn(plot({ marks: [Plot.boxX([1, 2, 3, 9])] })))["204,204,204"] > 1000);
  const fills = {
    "oklch(62.8% 0.2577 29.23)": "255,0,0",
    "color-mix(in srgb, red 20%, blue)": "51,0,204",
    "rgb(0 128 0)": "0,128,0",
  };
  for (const [fill, pixel] of Object.entries(fills)) {
    assert.ok(
      (await coloursIn(plot({ height: 120, marks: [Plot.frame({ fill })] })))[pixel] > 1000,
      fill,
    );
  }
  const legend = plot({ height: 90, opacity: { domain: [0, 1], legend: true, color: "red" } });
  assert.ok(
    Object.keys(await coloursIn(legend)).filter((colour) => /^255,(\d+),\1$/.test(colour)).length >
      50,
  );
});

Deno.test("a named chart's legend matches its lines, and a user's coloured marks show", () => {
  const { svg } = cleaners.dustChart({ red: studio, blue: studio });
  const strokes = (pattern) => [...svg.matchAll(pattern)].map(([, colour]) => colour);
  assert.deepEqual(strokes(/<path d="M0 8H26" stroke="(.*?)"/g), ["#0072b2", "#d55e00"]);
  assert.deepEqual(strokes(/<g(?=[^>]*aria-label="line")[^>]* stroke="(.*?)"/g), [
    "#0072b2",
    "#d55e00",
  ]);
  for (
    const [fill, label] of [["removed", "removed"], [
      ({ turn }) => turn % 2 ? "odd" : "even",
      "odd",
    ]]
  ) {
    const chart = cleaners.dustChart(studio, {
      marks: [Plot.dot(rows, { x: "turn", y: "total", fill })],
    });
    assert.equal(chart.svg.match(/<circle[^>]* fill="(?:#|rgb)/g).length, rows.length);
    assert.ok(textsOf(chart).includes(label));
  }
  const twelve = cleaners.dustChart(Array(12).fill(studio)).svg.match(
    /(?<=M0 8H26" stroke=")#\w+/g,
  );
  assert.equal(new Set(twelve).size, 12);
});

Deno.test("color.scheme and style work on every kind of figure", () => {
  assert.match(
    cleaners.board(studio, { step: 0, color: { scheme: "viridis" } }).svg,
    /fill="#fde725"/,
  );
  assert.match(cleaners.budgetChart(studio, { color: { scheme: "dark2" } }).svg, /fill="#1b9e77"/);
  for (
    const style of ["font-size: 15px; background: ivory", { fontSize: 15, background: "ivory" }]
  ) {
    for (
      const { svg } of [
        plot({ style }),
        cleaners.board(studio, { style }),
        cleaners.dustChart(studio, { style }),
      ]
    ) {
      assert.ok(/style="[^"]*font-size:15px/.test(svg) && svg.includes('fill="ivory"'));
    }
  }
});

Deno.test("Plot.plot and mark.plot give a figure, unless given a document", () => {
  const mark = Plot.dot(rows, { x: "turn", y: "total" });
  const { svg } = plot({ title: "a", marks: [mark] });
  for (const figure of [Plot.plot({ title: "a", marks: [mark] }), mark.plot({ title: "a" })]) {
    assert.equal(figure.svg, svg);
  }
  assert.match(Plot.boxX([1, 2]).plot().svg, /<rect/);
  const document = new DOMParser().parseFromString("<svg/>", "image/svg+xml");
  assert.deepEqual([
    Plot.plot({ document, marks: [mark] }).localName,
    mark.plot({ document }).localName,
  ], ["svg", "svg"]);
});

Deno.test("three turns have three ticks, and a long title wraps", () => {
  const short = cleaners.simulate({ ...studio.scenario, turns: 3 });
  assert.ok(["1", "2", "3"].every((tick) => textsOf(cleaners.budgetChart(short)).includes(tick)));
  assert.ok(cleaners.dustChart(short, { title: "가".repeat(200) }).width < 720);
});

Deno.test("characters that a PNG cannot have are named", () =>
  inTempDir(async (folder) => {
    const figure = plot({ title: "한글 é 😀 漢" });
    assert.deepEqual(await missingCharacters([figure.svg]), ["😀", "漢"]);
    const { warn } = console;
    const warnings = [];
    console.warn = (_, text) => warnings.push(text);
    await figure.save(`${folder}/a.png`).finally(() => console.warn = warn);
    assert.match(warnings.join(), /lacks 😀 漢/);
  }));

Deno.test("a heatmap takes a grid, rows or a table, and refuses what it would misdraw", () => {
  const { dust } = studio.scenario;
  const asRows = dust.toArray().map((row) => row.map((amount) => amount < 0 ? null : amount));
  assert.equal(heatmap(asRows).svg, heatmap(dust).svg);
  assert.equal(heatmap(studio.cellRows, { value: "start", label: "" }).svg, heatmap(dust).svg);
  assert.ok(
    ["−1", "0.25", "−2.5", "2.5"].every((text) =>
      textsOf(heatmap([[-1, 0.25, 2.5]])).includes(text)
    ),
  );
  refuses(() => heatmap(studio.robotRows, { value: "removed" }), /again; summarize/);
  refuses(() => heatmap([[1, 2], [3]]), /row 2/);
  refuses(() => heatmap(studio.cellRows, { value: "men" }), /did you mean mean/);
});

Deno.test("a board takes a scenario and paths, and compare maps any step", () => {
  assert.equal(cleaners.board(studio.scenario).svg, cleaners.board(studio, { step: 0 }).svg);
  assert.ok(textsOf(cleaners.board(studio, { paths: [2] })).includes("path of robot 2"));
  const walled = studio.scenario.dust.toArray();
  walled[0][4] = -1;
  const other = cleaners.simulate(
    cleaners.scenario(walled, { robots: studio.scenario.robots, turns: 10 }),
  );
  const first = compare(studio, other, { step: 0 });
  assert.deepEqual([first.cells, first.same, textsOf(first).includes("−64")], [
    [at(1, 5)],
    false,
    true,
  ]);
  const change = other.frame(3).dust.at([1, 6]) - studio.frame(3).dust.at([1, 6]);
  assert.ok(textsOf(compare(studio, other, { step: 3 })).includes(`${change}`.replace("-", "−")));
});

Deno.test("a mark may return a node that the user made with linkedom", () => {
  const own = () =>
    new DOMParser().parseFromString('<g><circle id="own" r="5"/></g>', "image/svg+xml")
      .documentElement;
  const { svg } = plot({ marks: [Plot.dot([[1, 2], [3, 4]]), own] });
  assert.equal(parsed(svg).querySelector("#own").getAttribute("r"), "5");
});

Deno.test("a mark's own render can change attributes and texts, move nodes, and listen", () => {
  let heard = 0;
  const render = (index, scales, values, dimensions, context, next) => {
    const group = next(index, scales, values, dimensions, context);
    const [first, second] = group.children;
    first.getAttributeNode("fill").value = "red";
    first.firstChild.data += " <1>";
    second.firstChild.before("the ");
    group.append(first.cloneNode(true));
    first.remove();
    group.addEventListener("ping", () => heard++);
    second.dispatchEvent(new context.document.defaultView.Event("ping", { bubbles: true }));
    return group;
  };
  const marks = [Plot.text(["one", "two"], { fill: () => "blue", render })];
  const texts = parsed(plot({ marks }).svg).querySelectorAll("[aria-label=text] text");
  assert.deepEqual([...texts].map((text) => [text.textContent, text.getAttribute("fill")]), [
    ["the two", "blue"],
    ["one <1>", "red"],
  ]);
  assert.ok(heard > 0);
});

Deno.test("a new text in the user's own linkedom has no neighbours, and has its constants", () => {
  const text = new DOMParser().parseFromString("<g/>", "image/svg+xml").createTextNode("new");
  assert.deepEqual([text.parentNode, text.previousSibling, text.nextSibling], [null, null, null]);
  assert.equal(text.nodeType, text.constructor.TEXT_NODE);
});

Deno.test("a tip as an annotation is drawn, inside its chart", async () => {
  for (const [x, y] of [[2, 9], [0, 1], [1, 5]]) {
    const marks = [Plot.lineY([1, 5, 9]), Plot.tip(["the peak"], { x, y, fill: "lime" })];
    const counts = await coloursIn(plot({ marks }));
    assert.ok(counts["0,255,0"] > 1000, `${counts["0,255,0"]}`);
  }
});

Deno.test("a colour that depends on a page's variables is refused in a PNG", async () => {
  for (const fill of ["var(--k)", "rgba(0, 0, 255, var(--k))", "HSL(9, 9%, calc(var(--k)))"]) {
    await assert.rejects(coloursIn(plot({ marks: [Plot.frame({ fill })] })), /a colour that a PNG/);
  }
});
