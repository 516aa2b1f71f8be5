import assert from "node:assert/strict";
import { toPngs } from "../../lib/figure/export/pictures.ts";
import { rasterize } from "../../lib/figure/export/raster.ts";
import { blogSvg } from "../../lib/figure/figure.ts";
import { bandChart, cleaners, heatmap, panels, Plot, plot, tornado } from "../../lib/mod.ts";
import { htmlOf, refuses, warningsOf } from "../support.ts";
import { originOf, plotsOf, textsOf, ticksOf } from "./support.ts";

const office = cleaners.simulate(cleaners.examples.office);
const dunes = tornado.simulate(tornado.examples.dunes);
const CHARTS = {
  dustChart: (options) => cleaners.dustChart(office, options),
  budgetChart: (options) => cleaners.budgetChart(office, options),
  lossChart: (options) => tornado.lossChart(dunes, options),
  edgeChart: (options) => tornado.edgeChart(dunes, options),
  bandChart: ({ x, y, ...options }) =>
    bandChart(office.robotRows, {
      x: { value: "turn", ...x },
      y: { value: "removed", ...y },
      ...options,
    }),
};
const ticks = (figure, axis) =>
  ticksOf(plotsOf(figure)[0], axis).map((text) => Number(text.replace(",", "").replace("−", "-")));
const pixelsAbove = ({ svg }, height) =>
  rasterize(svg, 1, ({ pixels, width }) => pixels.slice(0, 4 * width * height));

for (const [name, draw] of Object.entries(CHARTS)) {
  Deno.test(`${name}: a zoom stays in its frame, and is not rounded`, async () => {
    const zoomed = draw({ y: { domain: [0, 13] }, x: { domain: [3, 7] }, clip: undefined });
    const top = originOf(plotsOf(zoomed)[0])[1];
    assert.deepEqual(
      await pixelsAbove(zoomed, top),
      await pixelsAbove(draw({ x: { domain: [0, 99] } }), top),
    );
    assert.deepEqual(ticks(zoomed, "x"), [3, 4, 5, 6, 7]);
    assert.ok(Math.max(...ticks(zoomed, "y")) <= 13);
  });

  Deno.test(`${name}: the axes hold the user's marks, and the ticks follow the domain`, () => {
    const marks = [Plot.ruleY([9000]), Plot.ruleX([200])];
    assert.ok(
      Math.max(...ticks(draw({ marks }), "y")) >= 5000 &&
        ticks(draw({ marks }), "x").at(-1) === 200,
    );
    assert.ok(Math.max(...ticks(draw({ marks, y: { domain: [0, 50] } }), "y")) <= 50);
    assert.equal(ticks(draw({ x: { domain: [0, 400] } }), "x").at(-1), 400);
  });

  Deno.test(`${name}: a log axis warns once of what it drops, and symlog's ticks stand apart`, async () => {
    const log = { [name === "dustChart" ? "x" : "y"]: { type: "log" } };
    assert.match(await warningsOf(() => htmlOf(draw(log))), /^.*symlog.*$/);
    const labels = plotsOf(draw({ y: { type: "symlog" } }))[0].querySelectorAll(
      '[aria-label="y-axis tick label"] text',
    );
    const heights = [...labels].map((label) => originOf(label)[1]);
    assert.ok(
      heights.length > 1 &&
        heights.slice(1).every((height, i) => Math.abs(height - heights[i]) >= 12),
    );
  });
}

Deno.test("a log axis with nothing to drop does not warn", async () => {
  assert.equal(await warningsOf(() => CHARTS.dustChart({ y: { type: "log" } })), "");
});

Deno.test("a zoom into a long line shows all of its points there", () => {
  const long = cleaners.simulate({ ...cleaners.examples.closet, turns: 9000 }, { power: 0 });
  const [plot] = plotsOf(cleaners.dustChart(long, { x: { domain: [100, 120] } }));
  assert.equal(
    plot.querySelector("[aria-label=line] path").getAttribute("d").split("L").length,
    23,
  );
});

Deno.test("one run has a key only if the user named it", () => {
  const keys = (figure) => figure.svg.match(/M0 8H26/g)?.length ?? 0;
  assert.deepEqual(
    [CHARTS.dustChart(), CHARTS.lossChart(), cleaners.dustChart({ office })].map(keys),
    [0, 0, 1],
  );
  assert.ok(textsOf(tornado.lossChart({ mine: dunes })).includes("mine"));
});

Deno.test("marks far outside the picture do not crash a PNG, and other failures are InputErrors", async () => {
  const far = (...marks) => plot({ x: { domain: [0, 1] }, marks });
  const figures = [
    cleaners.dustChart(office, { clip: true, x: { domain: [0, 7] } }),
    far(Plot.dot([[10, 1]], { opacity: 0.5 })),
    far(
      Plot.line([[0, 0], [30, 2]], { marker: "arrow" }),
      Plot.text([[-20, 1]], { mixBlendMode: "multiply" }),
    ),
  ];
  assert.equal((await toPngs(figures.map(({ svg }) => svg))).length, 3);
  const [near, both] = [[], [[10, 1]]].map((more) =>
    far(Plot.dot([[0.5, 1], ...more], { opacity: 0.5 }))
  );
  assert.deepEqual(await pixelsAbove(both, both.height), await pixelsAbove(near, near.height));
  await assert.rejects(toPngs([near.svg, near.svg.slice(0, -9)]), { name: "InputError", index: 1 });
});

Deno.test("a mark inside a chart's extent leaves its axis as it is", () => {
  assert.deepEqual(
    ticks(tornado.lossChart(dunes, { marks: [Plot.ruleY([3000])] }), "y"),
    ticks(tornado.lossChart(dunes), "y"),
  );
});

const labelsOf = (plot) => [...plot.querySelectorAll("[aria-label=text] text")];
const totals = () => Plot.text(office.rows, { x: "turn", y: "total", text: "total", dy: -10 });

/** The rightmost column of a picture that has a red pixel. */
const lastRed = ({ svg }) =>
  rasterize(svg, 1, ({ pixels, width }) => {
    let last = -1;
    for (let i = 0; i < pixels.length; i += 4) {
      if (pixels[i] > 240 && pixels[i + 1] < 100 && pixels[i + 2] < 100) {
        last = Math.max(last, i / 4 % width);
      }
    }
    return last;
  });

Deno.test("a label whose point is outside a zoom is left out, and the rest are whole", async () => {
  const zooms = [
    [{ x: { domain: [15, 20] } }, ({ turn }) => turn >= 15],
    [{ y: { domain: [500, 900] } }, ({ total }) => total >= 500],
  ];
  for (const [zoom, isInside] of zooms) {
    for (const draw of [CHARTS.dustChart, plot]) {
      const chart = draw({ ...zoom, marks: [totals()] });
      const labels = labelsOf(plotsOf(chart)[0]);
      assert.deepEqual(
        labels.map(({ textContent }) => Number(textContent)),
        office.rows.filter(isInside).map(({ total }) => total),
      );
      assert.ok(labels.every((label) => !label.closest("[clip-path], [overflow=hidden]")));
      assert.equal((await toPngs([chart.svg])).length, 1);
    }
  }
});

Deno.test("the margins grow for a label at the end of a line, or at a board's edge", async () => {
  const label = (x, y) =>
    Plot.text([[x, y]], { text: ["it ends at 124"], textAnchor: "start", dx: 8, fill: "red" });
  const figures = [
    CHARTS.dustChart({ marks: [label(20, 124)] }),
    CHARTS.dustChart({ marks: [label(20, 124)], x: { domain: [15, 20] } }),
    panels([CHARTS.dustChart({ marks: [label(20, 124)] })], { width: 400 }),
    cleaners.board(office, { marks: [label(10, 5)] }),
  ];
  for (const figure of figures) {
    const last = await lastRed(figure);
    assert.ok(last > figure.width - 40 && last <= figure.width - 16, `${last} of ${figure.width}`);
  }
});

Deno.test("a long label is whole wherever its point is, on a page and on a phone", async () => {
  for (
    const [x, text] of [[16, "the robots catch up"], [8, "ab".repeat(20)], [0, "ab".repeat(30)]]
  ) {
    const marks = [
      Plot.text([[x, 900]], { text: [text], textAnchor: "start", fill: "red" }),
    ];
    const chart = CHARTS.dustChart({ marks });
    for (const svg of [chart.svg, blogSvg(chart)]) {
      const width = Number(svg.match(/width="(\d+)"/)[1]);
      assert.ok(await lastRed({ svg }) <= width - 16, `${x} in ${width}`);
    }
  }
});

Deno.test("an axis moves its numbers away from a label that reaches past the frame", () => {
  const ticksWith = (point, label, options = {}) => {
    const marks = [Plot.text([point], { text: ["12345"], ...label })];
    const [drawn] = plotsOf(CHARTS.dustChart({ marks, ...options }));
    return ["y", "x"].map((axis, i) => {
      const ticks = drawn.querySelector(`[aria-label="${axis}-axis tick label"]`);
      return Math.floor(Math.abs(ticks.getAttribute("transform").match(/-?[\d.]+/g)[i]));
    });
  };
  const usual = ticksWith([10, 400], {});
  // Five digits are 33 pixels wide, and a line is 12 high.
  assert.ok(ticksWith([0, 400], {})[0] > 33 / 2);
  assert.ok(ticksWith([10, 0], { dy: 12 })[1] > 12 + 12 / 2);
  assert.deepEqual(ticksWith([0, 400], { textAnchor: "start" }), usual);
  assert.deepEqual(ticksWith([0, 400], {}, { marginLeft: 50 }), usual);
  assert.deepEqual(ticksWith([10, 0], { dy: 45 }), usual);
  assert.deepEqual(ticksWith([0, 400], { dx: -45, rotate: -90 }), usual);
  for (const frameAnchor of ["bottom-left", "top-left"]) {
    assert.deepEqual(ticksWith([0, 0], { frameAnchor, dx: -20, dy: 12 }), usual);
  }
  // The axis's name is at a fixed distance in both, so the numbers would run into it.
  for (const options of [{ height: 130 }, { x: { labelOffset: 34 } }]) {
    assert.deepEqual(ticksWith([10, 0], { dy: 12 }, options), usual);
  }
});

Deno.test("a margin that holds a label does not grow for an axis that cannot move", () => {
  const points = [[0, 0], [10, 100]];
  const label = Plot.text(points, { text: () => "a label" });
  const projection = { type: "identity", domain: { type: "MultiPoint", coordinates: points } };
  for (
    const [options, own] of [[{}, Plot.axisY()], [{}, Plot.axisY({ anchor: "right" })], [{
      projection,
    }]]
  ) {
    const [plain, labelled] = [null, label].map((extra) => {
      const [drawn] = plotsOf(plot({ ...options, marks: [own, Plot.dot(points), extra] }));
      return drawn.querySelector("circle").getAttribute("cx");
    });
    assert.equal(labelled, plain);
  }
});

Deno.test("a note over all facets leaves the chart as it is without it", () => {
  const rows = [{ x: 1, y: 1, group: "a" }, { x: 2, y: 2, group: "b" }];
  const note = Plot.text(["a note"], { facet: "super", frameAnchor: "top-right" });
  for (const facet of ["fx", "fy"]) {
    for (const zoom of [{}, { x: { domain: [0, 3] } }]) {
      const dots = Plot.dot(rows, { x: "x", y: "y", [facet]: "group" });
      const [plain, noted] = [[dots], [dots, note]].map((marks) =>
        plotsOf(plot({ ...zoom, marks }))[0]
      );
      const dotsIn = (chart) => chart.querySelector("[aria-label=dot]").outerHTML;
      assert.equal(dotsIn(noted), dotsIn(plain));
      assert.equal(noted.querySelector("[aria-label=text]").textContent, "a note");
    }
  }
});

Deno.test("a label on a band is whole, and one in an inner facet takes no margin", async () => {
  const label = {
    text: () => "the best of the three strategies",
    textAnchor: "start",
    fill: "red",
  };
  const [bars, names] = [[["a", 3], ["b", 5], ["c", 4]], { x: "0", y: "1" }];
  const chart = plot({
    marks: [Plot.barY(bars, names), Plot.text([bars[2]], { ...names, ...label })],
  });
  assert.ok(await lastRed(chart) <= chart.width - 16);

  const points = [{ x: 0, k: 0 }, { x: 9, k: 0 }, { x: 9, k: 1 }];
  const lastFacetWith = (labelled) => {
    const at = { x: "x", fx: "k" };
    const marks = [Plot.dot(points, at), Plot.text(labelled, { ...at, ...label })];
    const [drawn] = plotsOf(plot({ marks }));
    return [...drawn.querySelectorAll("[aria-label=dot] > g")].at(-1).getAttribute("transform");
  };
  assert.equal(lastFacetWith([points[1]]), lastFacetWith([points[0]]));
  assert.notEqual(lastFacetWith([points[2]]), lastFacetWith([points[0]]));
});

Deno.test("a user's own map gets a plain array, which can hold a gap or a text", () => {
  const rows = [{ t: 1, v: 3 }, { t: 2, v: 12 }, { t: 3, v: 4 }];
  const text = (values) => values.map((value, i) => i ? `${value}%` : null);
  const chart = plot({
    marks: [Plot.text(rows, Plot.map({ text }, { x: "t", y: "v", text: "v" }))],
  });
  assert.equal(plotsOf(chart)[0].querySelector("[aria-label=text]").textContent, "12%4%");
});

Deno.test("a phone shows a page's drawing of marks that compute their shapes from the size", () => {
  const places = office.cellRows.map(({ row, column }) => [row, column]);
  const dots = (options) => Plot.dot(places, { x: "0", ...options });
  const computed = [
    dots(Plot.dodgeY({ x: "0" })),
    dots(Plot.hexbin({ r: "count" }, { x: "0", y: "1" })),
    dots({ y: "1", render: (...args) => args.pop()(...args) }),
    [dots({ y: "1" }), () => null],
    Plot.waffleY([["a", 3]], { x: "0", y: "1" }),
    Plot.dot([{ type: "LineString", coordinates: [[0, 0], [4, 4]] }], Plot.centroid()),
    Plot.crosshair(places, { x: "0", y: "1" }),
    Plot.voronoi(places),
    Plot.density(places),
  ];
  for (const chart of computed.map((mark) => plot({ marks: [mark] }))) {
    assert.equal(blogSvg(chart), chart.svg);
  }
  const others = [
    Plot.raster([1, 2, 3, 4], { width: 2, height: 2 }),
    dots({ y: "1", r: "0", tip: true }),
    [dots({ y: "1" }), Plot.axisX(), Plot.gridY(), Plot.tip(["here"], { x: 2, y: 2 })],
    Plot.rectY(places, Plot.binX({ y: "count" }, { x: "0" })),
  ];
  for (const chart of others.map((mark) => plot({ marks: [mark] }))) {
    assert.notEqual(blogSvg(chart), chart.svg);
  }
});

Deno.test("a board's cells stay square inside the user's margins, or the size is refused", () => {
  for (const margins of [{ margin: 70 }, { marginLeft: 120 }]) {
    const [board] = plotsOf(cleaners.board(office, margins));
    const cell = board.querySelector("[aria-label=rect] rect");
    const [x, width, height] = ["x", "width", "height"].map((name) => +cell.getAttribute(name));
    assert.deepEqual([x, width, height].map(Math.round), [Object.values(margins)[0], 48, 48]);
  }
  for (const margins of [{ margin: 70 }, { marginLeft: 120 }, { marginRight: 100 }]) {
    assert.ok(Math.abs(cleaners.board(office, { ...margins, width: 400 }).width - 400) <= 8);
  }
  refuses(() => panels([cleaners.board(office, { margin: 200 })], { width: 400 }), /too small/);
});

Deno.test("on a cropped board or heatmap, marks stay inside the frame, and row 1 is on top", async () => {
  const cells = { x: "column", y: "row" };
  for (
    const draw of [
      (options) => cleaners.board(office, options),
      (options) => heatmap(office.scenario.dust, options),
    ]
  ) {
    const marks = [
      Plot.dot(office.cellRows, { ...cells, fill: "red" }),
      Plot.line(office.cellRows, { ...cells, stroke: "red" }),
    ];
    const cropped = draw({ x: { domain: [1, 4] }, y: { domain: [6, 10] }, marks });
    const [board] = plotsOf(cropped);
    const inside = office.cellRows.filter(({ row, column }) => row >= 6 && column <= 4);
    assert.equal(board.querySelectorAll("[fill=red] circle").length, inside.length);
    const both = panels([cropped, CHARTS.dustChart()]);
    assert.ok(await lastRed(both) < originOf(plotsOf(both)[1])[0]);
    const [six, , , , ten] = board.querySelectorAll('[aria-label="y-axis tick label"] text');
    assert.ok(six.textContent === "6" && originOf(six)[1] < originOf(ten)[1]);
    assert.equal(draw({ y: { domain: [10, 6] } }).svg, draw({ y: { domain: [6, 10] } }).svg);
    refuses(() => draw({ y: { domain: [20, 30] } }), /y\.domain.*1 to 10/);
  }
});

Deno.test("a log axis and a log legend write decimals or powers of ten, unless given a format", () => {
  const ticksWith = (values, y) =>
    ticksOf(plotsOf(plot({ y: { type: "log", ...y }, marks: [Plot.dotY(values)] }))[0], "y").filter(
      Boolean,
    );
  assert.ok(["0.01", "0.1", "1,000"].every((tick) => ticksWith([0.01, 1000]).includes(tick)));
  assert.ok(ticksWith([1e-9, 1e-5]).includes("10⁻⁸"));
  assert.ok(ticksWith([0.01, 1000], { tickFormat: "s" }).includes("100m"));
  assert.ok(textsOf(CHARTS.dustChart({ y: { type: "log", domain: [0.1, 1000] } })).includes("0.1"));
  assert.ok(
    textsOf(plot({ color: { type: "log", domain: [0.01, 100], legend: true } })).includes("0.1"),
  );
});

Deno.test("a chart by laps takes a domain and marks in the numbers that its axis shows", () => {
  const runs = { dunes, large: tornado.simulate(tornado.random({ size: 21, seed: 1 })) };
  const chartOf = (domain, at) =>
    tornado.lossChart(runs, { x: { domain }, marks: [Plot.ruleX([at])] });
  assert.equal(chartOf([2, 0], 1).svg, chartOf([-2, 0], -1).svg);
  const labels = ticks(chartOf([2, 0], 1), "x");
  assert.deepEqual([labels[0], labels.at(-1)], [2, 0]);
});

Deno.test("a domain crops a heatmap to whole cells, and a reversed axis turns its image too", () => {
  const values = Array.from({ length: 30 }, (_, i) => Array.from({ length: 30 }, (_, j) => i * j));
  const part = heatmap(values, { x: { domain: [4.5, 7.5] }, y: { domain: [3, 2] } });
  assert.deepEqual(textsOf(part).slice(-6), ["4", "5", "6", "8", "10", "12"]);
  const imageOf = (figure) => plotsOf(figure)[0].querySelector("image").getAttribute("href");
  assert.equal(
    imageOf(heatmap(values, { y: { reverse: true } })),
    imageOf(heatmap(values.toReversed())),
  );
});

Deno.test("a plot on a log axis warns of zeros and of bars, and of nothing else", async () => {
  const warns = async (mark) =>
    Boolean(await warningsOf(() => plot({ y: { type: "log" }, marks: [mark] })));
  assert.deepEqual(
    [
      await warns(Plot.lineY([1, 5])),
      await warns(Plot.lineY([0, 1, 5])),
      await warns(Plot.barY([1, 5])),
    ],
    [false, true, true],
  );
});

const XY = { x: "turn", y: "total" };
const ZOOM = { x: { domain: [15, 20] } };

Deno.test("marks that follow the pointer are drawn, in a zoom or on a board", () => {
  const { rows } = office;
  for (const marks of [[Plot.tip(rows, Plot.pointerX(XY))], [Plot.crosshair(rows, XY)]]) {
    assert.deepEqual(ticks(CHARTS.dustChart({ ...ZOOM, marks }), "x"), [15, 16, 17, 18, 19, 20]);
  }
  assert.ok(cleaners.board(office, { marks: [Plot.dot([[2, 2]], Plot.pointer({ r: 9 }))] }).svg);
});

Deno.test("see-through marks that reach far outside a zoom are in its PNG", async () => {
  const faint = { ...XY, opacity: 0.9, stroke: "blue", strokeWidth: 4 };
  const marks = [
    Plot.ruleX([1, 17], { ...faint, x: Plot.identity, y: null }),
    Plot.line(office.rows, { ...faint, opacity: 1, mixBlendMode: "multiply", marker: true }),
    Plot.rectY(office.rows, { ...faint, interval: 1 }),
    Plot.line(office.rows, { ...faint, z: ({ turn }) => turn > 3 }),
    Plot.arrow(office.rows, { ...faint, x1: "turn", x2: ({ turn }) => turn + 1, bend: true }),
  ];
  for (const mark of marks) {
    const { svg, width } = CHARTS.dustChart({ ...ZOOM, marks: [mark] });
    const pixels = await rasterize(svg, 1, (image) => image.pixels);
    const blue = Array.from({ length: pixels.length / 4 }, (_, i) => i)
      .filter((i) => pixels[4 * i + 2] > 200 && pixels[4 * i] < 60).map((i) => i % width);
    assert.ok(blue.length > 300 && Math.min(...blue) > 50, mark.ariaLabel);
  }
});

Deno.test("marks whose shapes reach past their points are cut at the frame too", async () => {
  const marks = [
    Plot.waffleY([{ k: "b", v: 9 }], { x: "k", y: "v" }),
    Plot.line([[0, 0], [1, 5], [1.1, 5], [1.2, 0], [3, 0]], { curve: "natural", strokeWidth: 9 }),
    Plot.vector([[1, 5]], { length: 200, anchor: "start" }),
  ];
  const above = (mark) => {
    const length = { type: "identity" };
    return pixelsAbove(plot({ y: { domain: [0, 5], axis: null }, length, marks: [mark] }), 30);
  };
  for (const mark of marks) assert.equal(new Set(await above(mark)).size, 1);
});

Deno.test("a label's room follows its font and its anchor, and unclipped labels outside get none", () => {
  const widthOf = (options, ...label) => {
    const plot = plotsOf(CHARTS.dustChart({ ...options, marks: [Plot.text(...label)] }))[0];
    const [first, last] = [...plot.querySelectorAll('[aria-label="y-grid"] line')[0].attributes]
      .filter(({ name }) => name[0] === "x").map(({ value }) => Number(value));
    return Math.abs(last - first);
  };
  const end = {
    x: () => office.length,
    y: () => 500,
    textAnchor: "start",
    text: () => "the very end",
  };
  const [usual, large] = [12, 24].map((fontSize) => widthOf({}, [0], { ...end, fontSize }));
  assert.ok(large < usual - 50);
  assert.equal(widthOf({}, [0], { ...end, fontSize: "2em" }), large);
  assert.ok(widthOf({ style: { fontSize: "24px" } }, [0], end) <= large);
  assert.equal(widthOf({}, [0], { ...end, x: null, frameAnchor: "right" }), usual);
  const everyTurn = { ...XY, text: "total" };
  assert.equal(
    widthOf(ZOOM, office.rows, { ...everyTurn, clip: false }),
    widthOf(ZOOM, office.rows, everyTurn),
  );
});

Deno.test("an axis mark and a lone legend on a log scale write plain numbers", () => {
  const texts = (options, y = {}) =>
    textsOf(
      plot({ y: { type: "log", ...y }, marks: [Plot.axisY(options), Plot.ruleY([0.01, 10])] }),
    );
  assert.ok(texts({ label: "p" }).includes("0.1") && texts({ tickFormat: "~s" }).includes("100m"));
  assert.ok(texts([2 ** 25], { base: 2, domain: [1, 2 ** 25] }).includes("33,554,432"));
  assert.ok(textsOf(Plot.legend({ color: { type: "log", domain: [0.01, 100] } })).includes("0.1"));
  refuses(() => heatmap([[1, 10]], { color: { type: "log" } }), /linear/);
});

Deno.test("a title that reads like a colour is text in a PNG", async () => {
  const { svg, width } = plot({ title: 'By color: log(dust), fill="f(x)"', marks: [Plot.frame()] });
  assert.equal(await rasterize(svg, 1, (image) => image.width), width);
});
