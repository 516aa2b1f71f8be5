import assert from "node:assert/strict";
import { rasterize } from "../../lib/figure/export/raster.ts";
import { unpackFrames } from "../../lib/figure/player/frames.ts";
import { cleaners, heatmap, panels, tornado } from "../../lib/mod.ts";
import { originOf, parsed, plotsOf, textsOf } from "./support.ts";

const crowd = cleaners.simulate(
  cleaners.random({ size: 12, robots: 14, density: 0.3, obstacles: 0, seed: 3 }),
);

/** Which pixels a figure's PNG covers, with only the elements that `keep` picks among Plot's marks. */
function coverage(figure, keep) {
  const document = parsed(figure.svg);
  for (const mark of document.querySelectorAll("svg[class^=plot-] > g")) {
    if (!keep(mark)) mark.remove();
    for (const part of [mark, ...mark.querySelectorAll("*")]) {
      for (const name of ["fill", "stroke"]) {
        if (part.getAttribute(name)?.startsWith("#")) part.setAttribute(name, "#ff00ff");
      }
    }
  }
  return rasterize(
    document.documentElement.outerHTML,
    2,
    ({ pixels }) =>
      Array.from(
        { length: pixels.length / 4 },
        (_, i) => pixels[4 * i] > 200 && pixels[4 * i + 1] < 100 && pixels[4 * i + 2] > 200,
      ),
  );
}

Deno.test("no part of a robot covers a number, at any size that shows numbers", async () => {
  const dense = cleaners.simulate(
    cleaners.random({ size: 19, robots: 150, turns: 1, amounts: [60, 3000] }),
  );
  for (
    const figure of [
      cleaners.filmstrip(crowd, { steps: [1, 9] }),
      cleaners.board(dense),
      cleaners.board(crowd),
    ]
  ) {
    const isLabel = (mark) =>
      mark.getAttribute("aria-label") === "text" && !mark.hasAttribute("font-weight");
    const isRobot = (mark) =>
      mark.getAttribute("aria-label") === "dot" || mark.querySelector("rect[rx]");
    const digits = await coverage(
      { svg: figure.svg.replace(/(<text [^>]*)stroke="#\w+"/g, "$1") },
      isLabel,
    );
    const robots = await coverage(figure, isRobot);
    assert.ok(digits.includes(true) && robots.includes(true));
    assert.equal(digits.filter((isDigit, i) => isDigit && robots[i]).length, 0);
  }
});

Deno.test("each robot has its path's colour, and paths that share a cell run apart", () => {
  const [plot] = plotsOf(cleaners.board(crowd, { paths: true }));
  const lines = [...plot.querySelectorAll("[aria-label=line] > g")];
  const rings = [...plot.querySelectorAll("circle[stroke]")];
  assert.deepEqual(
    rings.map((ring) => ring.getAttribute("stroke")),
    lines.map((line) => line.getAttribute("stroke")),
  );
  assert.equal(
    new Set(
      lines.map((line) => line.getAttribute("stroke") + line.getAttribute("stroke-dasharray")),
    ).size,
    14,
  );
  const lanes = new Set();
  for (const [robot, line] of lines.entries()) {
    const paths = crowd.rows.slice(1).flatMap(({ turn }) => crowd.step(turn).moves[robot].path);
    for (
      const cell of new Set(paths.map(({ row, column }) => `${row} ${column} ${originOf(line)}`))
    ) {
      assert.ok(!lanes.has(cell));
      lanes.add(cell);
    }
  }
});

Deno.test("the outer ring of a large heatmap shows on all four sides, at any size", async () => {
  const ring = Array.from(
    { length: 499 },
    (_, r) => Array.from({ length: 499 }, (_, c) => r % 498 && c % 498 ? 0 : 1),
  );
  const map = heatmap(ring, { legend: false, color: { range: ["white", "red"] } });
  for (const figure of [map, panels([map], { width: 300 })]) {
    const red = await rasterize(figure.svg, 2, ({ pixels, width, height }) => {
      const isRed = (x, y) =>
        pixels[4 * (y * width + x)] > 240 && pixels[4 * (y * width + x) + 1] < 130;
      const starts = (count, at) =>
        Array.from({ length: count }, (_, i) => at(i) && !at(i - 1)).filter(Boolean).length;
      return [
        starts(width, (x) => isRed(x, height >> 1)),
        starts(height, (y) => isRed(width >> 1, y)),
      ];
    });
    assert.deepEqual(red, [2, 2]);
  }
});

Deno.test("a player with a title still says which turn and phase it shows", () => {
  const { html } = cleaners.player(crowd, { phases: true, title: "Mine", range: [7, 7] });
  const [frame] = unpackFrames(JSON.parse(html.match(/data-reel='(.*?)'/)[1]).packed);
  assert.match(textsOf(frame).join("\n"), /^Mine\n.*\b7\b.*move/);
});

Deno.test("a board starts its shades at the low end of color.domain", () => {
  const fillOf = (amount, domain) =>
    plotsOf(
      tornado.board(tornado.scenario([[amount, 0, 0], [0, 0, 0], [0, 0, 0]]), {
        color: { domain },
      }),
    )[0]
      .querySelector("[aria-label=rect] rect").getAttribute("fill");
  assert.equal(fillOf(125, [100, 200]), fillOf(25, [0, 100]));
});

Deno.test("a phase's board shows only what has happened by then, in the run's own order", () => {
  const room = cleaners.scenario([[0, 0, 50], [0, 0, 0], [0, 0, 0]], {
    robots: [[1, 1]],
    turns: 1,
  });
  const run = cleaners.simulate(room, { phases: ["accumulate", "clean", "move", "diffuse"] });
  const boardAt = (phase) => cleaners.board(run, { step: 1, phase, paths: true });
  const changes = (phase) => textsOf(boardAt(phase)).filter((text) => /^[−+]/.test(text));
  assert.deepEqual(["accumulate", "clean", "diffuse"].map(changes), [["+5"], [], ["+5", "+5"]]);
  const [before, after] = ["clean", "move"].map((phase) => plotsOf(boardAt(phase))[0]);
  const ringOf = (plot) => Number([...plot.querySelectorAll("circle")].at(-1).getAttribute("cx"));
  assert.deepEqual(
    [before, after].map((plot) => Boolean(plot.querySelector("[aria-label=line]"))),
    [false, true],
  );
  assert.equal(Math.round(ringOf(after) - ringOf(before)), 2 * 48);
});
