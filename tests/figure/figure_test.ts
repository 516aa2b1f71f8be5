import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { thin } from "../../lib/figure/chart/series.ts";
import { rasterize } from "../../lib/figure/export/raster.ts";
import { cleaners, compare, heatmap, Plot, plot, tornado } from "../../lib/mod.ts";
import { lossByEdge } from "../../lib/tornado/figures/charts.ts";
import { at, htmlOf, inTempDir, refuses, ROOT } from "../support.ts";

const dunes = tornado.simulate(tornado.examples.dunes);
const studio = cleaners.simulate(cleaners.examples.studio);
const desert = tornado.simulate(tornado.random({ size: 499 }));
const hall = cleaners.simulate(cleaners.random({ size: 30, robots: 50, turns: 50 }));

Deno.test("at the judge's largest input, every figure is under 400 KB", () => {
  const { board, lossChart, edgeChart, filmstrip, scatterDiagram } = tornado;
  const { dustChart, budgetChart, searchDiagram, phaseDiagram } = cleaners;
  const figures = [
    ...[board, lossChart, edgeChart, filmstrip, scatterDiagram].map((draw) => draw(desert)),
    board(desert, { step: 0 }),
    lossChart(Array(8).fill(desert)),
    ...[cleaners.board, cleaners.filmstrip, dustChart, budgetChart, searchDiagram, phaseDiagram]
      .map((draw) => draw(hall)),
  ];
  for (const { svg, alt } of figures) assert.ok(Buffer.byteLength(svg) < 400_000, alt);
});

Deno.test("the loss chart of a large grid leaves out the flat part, and says so", () => {
  const skipped = Number(
    tornado.lossChart(desert).alt.match(/first ([\d,]+) steps/)[1].replace(",", ""),
  );
  const firstLoss = desert.rows.find(({ lost }) => lost > 0).step;
  assert.ok(skipped < firstLoss && skipped > firstLoss - 500);
});

Deno.test("the edges' losses add up to the answer", () => {
  assert.equal(
    Object.values(lossByEdge(desert)).flat().reduce((sum, sand) => sum + sand),
    desert.answer,
  );
  const losses = lossByEdge(
    tornado.simulate(tornado.examples.grain, { pattern: [{ ...at(-2, 0), percent: 10 }] }),
  );
  assert.deepEqual(losses, {
    left: [0, 117, 0],
    top: [13, 0, 0],
    bottom: [0, 0, 0],
    right: [0, 0, 0],
  });
});

Deno.test("thinning keeps both ends and every peak", () => {
  const points = Array.from(
    { length: 100_000 },
    (_, x) => [x, x === 777 ? 9 : x === 54_321 ? -9 : x % 2],
  );
  const kept = thin(points, 500);
  assert.ok(kept.length <= 500);
  for (const x of [0, 777, 54_321, 99_999]) assert.ok(kept.includes(points[x]));
});

Deno.test("empty and odd runs draw without NaN", () => {
  const far = {
    pattern: [{ ...at(40, -900), percent: 50 }, { ...at(0, 0), percent: 5 }, {
      ...at(0, -1),
      percent: 5,
    }],
  };
  const sands = [
    tornado.simulate(tornado.random({ size: 3, density: 0 })),
    tornado.simulate(tornado.examples.dunes, far),
  ];
  const rooms = [
    cleaners.scenario([[0]], { robots: [], turns: 1 }),
    cleaners.random({ size: 2, obstacles: 1, turns: 300 }),
  ].map((room) => cleaners.simulate(room, { pattern: [] }));
  const pages = [
    ...sands.map((run) => tornado.explain(run)),
    ...rooms.map((run) => cleaners.explain(run)),
  ].map(({ html }) => html);
  const svgs = [...pages.join().matchAll(/svg\+xml;base64,([^"]+)/g)].map(([, data]) => atob(data));
  svgs.push(...sands.flatMap((run) => [tornado.lossChart(run).svg, tornado.edgeChart(run).svg]));
  for (const svg of svgs) {
    assert.doesNotMatch(svg.replace(/base64,[^"]+/g, ""), /NaN|undefined|Infinity/);
  }
});

Deno.test("users' text stays text, in SVG that parses", async () => {
  const nasty = `<script>alert("1")</script> & 'x' | \0`;
  const figures = [
    cleaners.dustChart({ [nasty]: studio, other: studio }, {
      title: nasty,
      caption: nasty,
      x: { label: nasty },
    }),
    tornado.board(dunes, { title: nasty }),
    compare(dunes, dunes, { names: [nasty, "b"] }),
    plot({
      color: { legend: true },
      marks: [
        Plot.barY([{ nasty, n: 1 }], {
          x: "nasty",
          y: "n",
          fill: "nasty",
          title: "nasty",
          ariaLabel: "nasty",
        }),
      ],
    }),
  ];
  for (const figure of figures) {
    assert.match(figure.svg, /&lt;script&gt;alert/);
    assert.doesNotMatch(figure.svg, /<script/);
    // The one script is that of the tips.
    const html = await htmlOf(figure);
    assert.ok(html.match(/<script/g).length === 1 && !html.includes('alert("'));
    assert.equal(await rasterize(figure.svg, 1, ({ width }) => width), figure.width);
  }
});

Deno.test("named charts take Plot options, and refuse what they cannot use", () => {
  const chart = cleaners.dustChart(studio, {
    width: 400,
    y: { type: "log", label: "mine" },
    color: { range: ["teal"] },
    marks: [Plot.ruleY([300], { stroke: "gold" })],
  });
  for (const part of [">mine<", ">turn<", 'stroke="gold"', 'stroke="teal"', 'width="400"']) {
    assert.ok(chart.svg.includes(part), part);
  }
  refuses(() => cleaners.dustChart(dunes), /a run from cleaners.simulate/);
  refuses(() => tornado.lossChart({}), /at least one run/);
  refuses(() => tornado.board(dunes, { lang: "fr" }), /one of en, ko/);
  refuses(() => cleaners.board(studio, { turn: 2 }), /step/);
  refuses(() => cleaners.searchDiagram(studio, { robot: 3 }), /robot.*from 1 to 2/);
});

Deno.test("a PNG is twice the size, and has Hangul and α from a font of its own", () =>
  inTempDir(async (folder) => {
    const figure = tornado.patternDiagram({}, { lang: "ko" });
    await figure.save(`${folder}/new/pattern.PNG`);
    const png = Buffer.from(await Deno.readFile(`${folder}/new/pattern.PNG`));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [
      2 * figure.width,
      2 * figure.height,
    ]);
    // A missing glyph would be drawn like U+0378, which no font has.
    const pictures = await Promise.all(
      ["한", "글", "α", "\u0378", " "].map((title) =>
        rasterize(plot({ title, width: 60, height: 60 }).svg, 1, ({ pixels }) => pixels.join())
      ),
    );
    assert.equal(new Set(pictures).size, 5);
  }));

Deno.test("an image board's PNG has crisp cells", async () => {
  const checkers = Array.from(
    { length: 99 },
    (_, r) => Array.from({ length: 99 }, (_, c) => (r + c) % 2 * 9),
  );
  const { pixels, width } = await rasterize(
    tornado.board(tornado.simulate(tornado.scenario(checkers)), { step: 0 }).svg,
    2,
    ({ pixels, width }) => ({ pixels, width }),
  );
  assert.equal(new Set(new Uint32Array(pixels.buffer, 4 * (500 * width + 300), 200)).size, 2);
});

Deno.test("a player is small, uses no network, and says which part of a long run it shows", () => {
  const { html } = cleaners.player(hall);
  const long = tornado.player(desert);
  assert.ok(Buffer.byteLength(html) < 1_000_000);
  assert.doesNotMatch(html, /https?:|fetch\(/);
  assert.ok(desert.rows.slice(...long.range).some(({ lost }) => lost > 0));
  assert.ok(long.html.includes(`Showing ${long.range[0].toLocaleString("en")} to`));
  refuses(() => tornado.player(desert, { range: [0, 9999] }), /at most 500/);
  refuses(() => tornado.player(dunes, { range: [5, 2] }), /the end of range/);
});

Deno.test("a player saves as a GIF with a frame for each step", () =>
  inTempDir(async (folder) => {
    await cleaners.player(studio, { range: [2, 4] }).save(`${folder}/a.gif`);
    const gif = Buffer.from(await Deno.readFile(`${folder}/a.gif`)).toString("latin1");
    assert.deepEqual([gif.slice(0, 6), gif.split("\x00\x21\xf9\x04").length - 1], ["GIF89a", 3]);
  }));

Deno.test("whatever a cell can end on shows as HTML, and all but a table prints in one line", async () => {
  for (
    const value of [
      desert,
      desert.scenario,
      desert.frame(9),
      desert.rows,
      hall,
      hall.scenario,
      hall.frame(1),
      cleaners.board(studio),
    ]
  ) {
    const html = await htmlOf(value);
    assert.ok(/<table|<img/.test(html) && html.length < 50_000);
    if (!Array.isArray(value)) assert.match(Deno.inspect(value), /^.{10,120}$/);
  }
  assert.ok(
    (await htmlOf(desert)).includes(`>${desert.answer.toLocaleString("en")}</td></tr></tbody>`),
  );
});

Deno.test("a figure that cannot be saved writes nothing", () =>
  inTempDir(async (folder) => {
    const path = `${folder}/old.png`;
    await Deno.writeTextFile(path, "old");
    await assert.rejects(
      plot({
        marks: [
          Plot.frame({
            render: (_i, _s, _v, _d, { document }) => document.createElement("not xml"),
          }),
        ],
      }).save(path),
    );
    await assert.rejects(tornado.board(dunes).save(`${folder}/old.jpg`), /one of \.svg, \.png/);
    await assert.rejects(tornado.board(dunes).save(`${path}/below.svg`), /cannot write/);
    assert.deepEqual([[...Deno.readDirSync(folder)].length, await Deno.readTextFile(path)], [
      1,
      "old",
    ]);
  }));

Deno.test({
  name: "a failed save leaves the old file whole, and nothing beside it",
  ignore: Deno.build.os !== "linux",
}, () =>
  inTempDir(async (folder) => {
    await Deno.writeTextFile(`${folder}/old.svg`, "old");
    // With a limit on the size of files, the write fails part of the way, as on a full disk.
    const script = `import { tornado } from "${ROOT}lib/mod.ts";
      new Deno.Command("prlimit", { args: ["--fsize=1000", "--pid", String(Deno.pid)] }).outputSync();
      Deno.addSignalListener("SIGXFSZ", () => {});
      await tornado.patternDiagram().save("old.svg").catch(({ message }) => console.log(message));`;
    const args = ["eval", "--config", `${ROOT}deno.json`, script];
    const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: folder }).output();
    assert.match(new TextDecoder().decode(stdout), /cannot write old.svg.*too large/i);
    assert.deepEqual([...Deno.readDirSync(folder)].map(({ name }) => name), ["old.svg"]);
    assert.equal(await Deno.readTextFile(`${folder}/old.svg`), "old");
  }));

Deno.test("a heatmap's symlog scale sets small values apart", () => {
  const fills = (type) =>
    heatmap([[1, 10, 30, 1000]], { color: { type } }).svg.match(/<rect [^>]*width="48"[^>]*/g)
      .map((rect) => rect.match(/fill="(#\w+)"/)[1]);
  assert.deepEqual([new Set(fills("linear")).size, new Set(fills("symlog")).size], [2, 4]);
});
