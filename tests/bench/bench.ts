// `deno task bench [SECTION...]`: the figures in docs/performance.md. It asserts answers, never times.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { cross, median } from "d3-array";
import { SeededRandom } from "../../lib/base/seeded_random.ts";
import { lossCurve } from "../../lib/tornado/figures/charts.ts";
import {
  bandChart,
  cleaners,
  explorer,
  intervalChart,
  readTable,
  sweep,
  tornado,
} from "../../lib/mod.ts";
import { closeBrowser, inBrowser } from "../e2e/support.ts";
import { htmlOf, ROOT } from "../support.ts";
import { casesOf, missRate } from "../table/coverage.ts";
import { far, walled } from "./layouts.ts";

const folder = Deno.makeTempDirSync({ prefix: "dustdevil-bench-" });
const hasCompiler = !spawnSync("g++", ["--version"]).error;
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const sands = (count, size) => upTo(count).map((seed) => tornado.random({ seed, size }));
const rooms = (count, size, robots, turns, shape) =>
  upTo(count).map((seed) => cleaners.random({ seed, size, robots, turns, ...shape }));
const round = (value) => Number(value.toPrecision(3));
const report = (label, ...figures) =>
  console.log(label.padEnd(44) + figures.map((figure) => `${figure}`.padStart(14)).join(""));

function time(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

const best = (passes, action) => Math.min(...upTo(passes).map(() => time(action)));

/** The baseline's answers and its best time for all the scenarios. */
function baseline(problem, scenarios, passes) {
  const input = scenarios.map(problem.format).join("");
  const { stdout, stderr } = spawnSync(`${folder}/${problem.name}`, [`${passes}`], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { answers: stdout.trim().split("\n").map(Number), milliseconds: Number(stderr) };
}

/** The two sides take turns, so that a busy spell on the machine does not fall on one alone. */
function race(label, problem, scenarios, passes, rules) {
  const solveAll = () => scenarios.flatMap((scenario) => problem.solve(scenario, rules));
  let ours = Infinity;
  let theirs = Infinity;
  for (const _ of upTo(4)) {
    ours = Math.min(ours, best(passes, solveAll) / scenarios.length);
    if (!hasCompiler) continue;
    // The baseline takes seconds on some of these, where one pass a round has to do.
    const { answers, milliseconds } = baseline(
      problem,
      scenarios,
      theirs * scenarios.length < 200 ? passes : 1,
    );
    if (!rules) assert.deepEqual(solveAll(), answers);
    theirs = Math.min(theirs, milliseconds / scenarios.length);
  }
  report(label, ...(hasCompiler ? [ours, theirs, ours / theirs] : [ours]).map(round));
}

const bestOf = (items, score) => items.reduce((a, b) => score(b) > score(a) ? b : a);

/**
 * The median time of `work`, and its ratio to an earlier commit's. The two take turns at each pass,
 * since the machine's speed changes within seconds. Each has a worker, so that they share no packages
 * and no garbage.
 */
function raceWithRelease(commit, setup, work, passes) {
  const tree = `${folder}/${commit}`;
  spawnSync("git", ["clone", "--quiet", "--no-checkout", ROOT, tree]);
  if (spawnSync("git", ["-C", tree, "checkout", commit]).status !== 0) return ["(no history)"];
  const packages = [tree, ROOT].flatMap((root) =>
    Object.entries(JSON.parse(Deno.readTextFileSync(`${root}/package.json`)).dependencies)
  );
  const imports = packages.map(([name, version]) => [name, `npm:${name}@${version}`]);
  Deno.writeTextFileSync(
    `${folder}/deno.json`,
    JSON.stringify({ imports: Object.fromEntries(imports) }),
  );
  const sides = [ROOT, tree].map((root, side) => {
    const file = pathToFileURL(`${folder}/side-${side}.js`);
    Deno.writeTextFileSync(
      file,
      `import { bandChart, cleaners, panels, Plot, plot, tornado } from "${
        pathToFileURL(`${root}/lib/mod.ts`)
      }";
      ${setup};
      onmessage = async () => {
        const start = performance.now();
        await ${work};
        postMessage(performance.now() - start);
      };`,
    );
    return file;
  });
  const script = `const sides = ${
    JSON.stringify(sides)
  }.map((file) => new Worker(file, { type: "module" }));
    const times = [[], []];
    for (let i = 0; i < ${2 * passes}; i++) {
      for (const side of i % 2 ? [0, 1] : [1, 0]) {
        sides[side].postMessage(0);
        times[side].push((await new Promise((done) => sides[side].onmessage = done)).data);
      }
    }
    for (const side of sides) side.terminate();
    console.log(JSON.stringify(times.map((all) => all.slice(${passes}))));`;
  const output = execFileSync(Deno.execPath(), ["eval", "--quiet", script], { cwd: folder });
  const [ours, theirs] = JSON.parse(output).map((times) => median(times));
  return [ours, ours / theirs].map(round);
}

function held(make) {
  const used = () => (gc(), gc(), Deno.memoryUsage().heapUsed + Deno.memoryUsage().external);
  const before = used();
  const value = make();
  return [value, (used() - before) / 1e6];
}

function scrub(label, problem, scenario, rules) {
  const rng = new SeededRandom(1);
  let times;
  const [run, megabytes] = held(() => {
    const run = problem.simulate(scenario, rules);
    times = upTo(101).map(() => time(() => run.frame(rng.between(0, run.length))));
    return run;
  });
  const sorted = times.toSorted((a, b) => a - b);
  report(
    `${label}, ${run.length} frames`,
    ...[sorted[50], sorted[95], sorted[100], megabytes].map(round),
  );
}

const SECTIONS = {
  solve() {
    report("solve", "ms", ...hasCompiler ? ["C++ ms", "ratio"] : ["(no g++)"]);
    const pattern = tornado.defaultRules.pattern.map((share) => ({
      ...share,
      column: share.column - 1,
    }));
    race("tornado N=499", tornado, sands(4, 499), 25);
    race("tornado N=1579", tornado, sands(1, 1579), 9);
    race("tornado N=499, custom pattern", tornado, sands(4, 499), 25, { pattern });
    race("cleaners 30/50/50, varied", cleaners, rooms(300, 30, 50, 50), 5);
    race(
      "cleaners 30/50/50, sparse dust",
      cleaners,
      rooms(40, 30, 50, 50, { family: "sparse", density: 0.01 }),
      5,
    );
    race("cleaners 300/500/500", cleaners, rooms(1, 300, 500, 500), 5);
    race("cleaners 1000/1000/1000", cleaners, rooms(1, 1000, 1000, 1000), 2);
    race("cleaners 100/200/100, dust far away", cleaners, [far(100, 200, 100)], 3);
    race("cleaners 100/200/100, a plugged door", cleaners, [walled(100, 200, 100, true)], 3);
    race("cleaners 100/200/100, sealed off", cleaners, [walled(100, 200, 100, false)], 3);
    race(
      "cleaners 100/200/100, all clean",
      cleaners,
      rooms(1, 100, 200, 100, { density: 0, obstacles: 0 }),
      3,
    );
  },
  simulate() {
    report("simulate", "ms", "times solve");
    for (
      const [label, problem, [scenario]] of [["tornado N=499", tornado, sands(1, 499)], [
        "cleaners 300/500/500",
        cleaners,
        rooms(1, 300, 500, 500),
      ]]
    ) {
      const [solving, simulating] = [problem.solve, problem.simulate].map((verb) =>
        best(25, () => verb(scenario))
      );
      report(label, round(simulating), round(simulating / solving));
    }
  },
  behaviours() {
    report("behaviours", "ms", "ratio");
    const [hall] = rooms(1, 30, 50, 50);
    const chooseTarget = ({ reachable }) => reachable.reduce((a, b) => b.dust > a.dust ? b : a);
    const together = ({ reachable, forecast }) =>
      bestOf(reachable, (cell) => forecast(cell).removed);
    const solving = (chooseTarget) => round(best(15, () => cleaners.solve(hall, { chooseTarget })));
    const dustiest = solving(chooseTarget);
    report("cleaners 30/50/50, to the dustiest cell", dustiest);
    const forecasting = solving(together);
    report("together, against the dustiest", forecasting, round(forecasting / dustiest));
    const setup = `const hall = cleaners.random({ seed: 1, size: 30, robots: 50, turns: 50 });
      const chooseTarget = ${chooseTarget}`;
    report(
      "the dustiest, against 11de420",
      ...raceWithRelease("11de420", setup, "cleaners.solve(hall, { chooseTarget })", 15),
    );
    // Figures make objects like those of `reachable`, which must not slow a strategy down.
    const office = cleaners.simulate(cleaners.examples.office, { chooseTarget });
    [
      office.robotRows,
      office.cellRows,
      cleaners.board(office, { paths: true }),
      cleaners.player(office).html,
    ];
    report("to the dustiest cell, after figures", solving(chooseTarget));
    const [desert] = sands(1, 499);
    const judge = best(25, () => tornado.solve(desert));
    const rows = (size) =>
      Array.from({ length: size * size }, (_, i) => {
        const [row, along] = [Math.floor(i / size), i % size];
        return [row + 1, row % 2 ? size - along : along + 1];
      });
    const snake = rows(499);
    for (
      const [name, path] of [["clockwise", "clockwise"], ["inward", "inward"], [
        "a list of positions",
        () => snake,
      ]]
    ) {
      const ours = best(25, () => tornado.solve(desert, { path }));
      report(`tornado N=499, ${name}`, round(ours), round(ours / judge));
    }
  },

  async bands() {
    report("bands, warm", "ms", "other ms", "ratio");
    const shape = { size: 12, robots: 16, turns: 30, density: 0.3, obstacles: 0 };
    const turns = await sweep(
      { power: [18, 20, 22, 24], seed: upTo(40) },
      ({ power, seed }) => cleaners.simulate(cleaners.random({ ...shape, seed }), { power }).rows,
    );
    await turns.save(`${folder}/turns.csv`);
    const ours = best(30, () => bandChart(turns, { x: "turn", y: "total", by: "power" }));
    const script = fileURLToPath(new URL("lineplot.py", import.meta.url));
    const theirs = parseFloat(spawnSync("python3", [script, `${folder}/turns.csv`]).stdout);
    report(
      "4 × 40 runs, against seaborn's lineplot",
      ...[ours, ...theirs ? [theirs, ours / theirs] : []].map(round),
    );
    const runs = sands(200, 99).map((scenario) => tornado.simulate(scenario));
    const [charting, curves] = [() => tornado.lossChart({ runs }), () => runs.map(lossCurve)].map((
      work,
    ) => best(9, work));
    report(
      "200 runs of N=99, against their curves",
      ...[charting, curves, charting / curves].map(round),
    );
  },
  async study() {
    report("a study, warm", "ms", "simulations", "ratio");
    const nearest = ({ reachable }) => reachable.find((cell) => cell.dust > 0);
    const together = ({ reachable, forecast }) =>
      bestOf(reachable, (cell) => forecast(cell).removed);
    const axes = {
      strategy: { nearest, together },
      size: [9, 12, 15],
      density: [0.2, 0.35, 0.5],
      seed: upTo(30),
    };
    const simulate = ({ strategy, ...room }) =>
      cleaners.simulate(cleaners.random({ robots: 16, turns: 30, obstacles: 0, ...room }), {
        chooseTarget: strategy,
      });
    const combinations = cross([nearest, together], axes.size, axes.density, axes.seed);
    const [studies, loops] = [[], []];
    for (const _ of upTo(5)) {
      loops.push(time(() => {
        for (const [strategy, size, density, seed] of combinations) {
          simulate({ strategy, size, density, seed });
        }
      }));
      const start = performance.now();
      const study = await sweep(axes, (combination) => simulate(combination).outcome);
      const gains = study.contrast({
        by: "strategy",
        baseline: "nearest",
        pairedBy: "seed",
        within: ["size", "density"],
        of: ["isClean", "left"],
      });
      const shown = [
        gains.tabulate({ across: "of" }),
        intervalChart(gains, { x: "density", by: "size", fx: "of" }),
        bandChart(study, { x: "density", y: "isClean", by: "strategy", fx: "size" }),
      ];
      for (const value of shown) await htmlOf(value);
      studies.push(performance.now() - start);
    }
    const [whole, alone] = [Math.min(...studies), Math.min(...loops)];
    report("540 runs, a table and two charts, shown", ...[whole, alone, whole / alone].map(round));
  },
  coverage() {
    const shapes = [
      { size: 12, robots: 16, turns: 30, density: 0.3, obstacles: 0 },
      { size: 9, robots: 10, turns: 20, density: 0.5 },
      { size: 15, robots: 22, turns: 40, density: 0.2, obstacles: 0 },
    ];
    for (const shape of shapes) {
      report(`% of intervals that miss, N=${shape.size}`, "10 seeds", "20 seeds", "40 seeds");
      for (const [name, one] of Object.entries(casesOf(shape, 3000))) {
        const rates = [10, 20, 40].map((seeds) => missRate(one, seeds, 2000, new SeededRandom(1)));
        report(name, ...rates.map((rate) => (100 * rate).toFixed(1)));
      }
    }
  },
  frames() {
    report("a random frame", "median ms", "95th ms", "slowest ms", "MB held");
    scrub("tornado N=499", tornado, sands(1, 499)[0]);
    scrub("tornado N=499, inward", tornado, sands(1, 499)[0], { path: "inward" });
    scrub("cleaners 1000/1000/1000", cleaners, rooms(1, 1000, 1000, 1000)[0]);
  },
  reading() {
    report("reading", "ms");
    for (const size of [499, 1579]) {
      const text = tornado.format(tornado.random({ size }));
      report(`parse N=${size}`, round(best(size < 1000 ? 200 : 20, () => tornado.parse(text))));
      Deno.writeTextFileSync(`${folder}/${size}.txt`, text);
    }
    const command = [
      "run",
      "-A",
      "--quiet",
      `${ROOT}lib/cli.ts`,
      "solve",
      "tornado",
      `${folder}/499.txt`,
    ];
    report(
      "the solve command, N=499, whole process",
      round(best(15, () => execFileSync(Deno.execPath(), command))),
    );
  },
  async csv() {
    report("readTable, warm", "ms", "csv-parse ms", "ratio");
    const runs = { seed: upTo(5000) };
    const rows = await sweep(
      runs,
      ({ seed }) => cleaners.simulate(cleaners.random({ seed, turns: 30 })).rows,
    );
    const forms = {
      numbers: rows,
      "texts and fractions": rows.map((row) => ({
        name: "near, then far",
        ...row,
        share: row.total / 7,
      })),
    };
    for (const [label, form] of Object.entries(forms)) {
      const path = `${folder}/rows.csv`;
      await form.save(path);
      const [ours, theirs] = [[], []];
      for (const _ of upTo(7)) {
        theirs.push(time(() => parse(Deno.readTextFileSync(path), { bom: true })));
        const start = performance.now();
        await readTable(path);
        ours.push(performance.now() - start);
      }
      const times = [Math.min(...ours), Math.min(...theirs)];
      report(`${rows.length} rows, ${label}`, ...[...times, times[0] / times[1]].map(round));
    }
  },
  async figures() {
    report("at the judge's largest input", "first ms", "KB");
    const desert = tornado.simulate(sands(1, 499)[0]);
    const hall = cleaners.simulate(rooms(1, 30, 50, 50)[0]);
    for (
      const [problem, run, names] of [[tornado, desert, "board lossChart edgeChart"], [
        cleaners,
        hall,
        "board dustChart budgetChart",
      ]]
    ) {
      for (const name of [...names.split(" "), "player"]) {
        let made;
        report(
          `${problem.name}.${name}`,
          round(time(() => made = problem[name](run))),
          round((made.svg ?? made.html).length / 1000),
        );
      }
      const start = performance.now();
      const post = `${folder}/${problem.name}-post`;
      await problem.explain(run, { lang: "ko" }).save(post);
      const sizes = [post, `${post}/images`].flatMap((path) =>
        [...Deno.readDirSync(path)].map(({ name }) => Deno.statSync(`${path}/${name}`).size)
      );
      report(
        `${problem.name}.explain, saved`,
        round(performance.now() - start),
        round(sizes.reduce((sum, size) => sum + size) / 1000),
      );
    }
  },
  drawing() {
    report("figures, warm, against 11de420", "SVG ms", "ratio", "shown ms", "ratio");
    const setup = `const office = cleaners.simulate(cleaners.examples.office);
      const hall = cleaners.simulate(cleaners.random({ seed: 1, size: 30, robots: 50, turns: 50 }));
      const desert = tornado.simulate(tornado.random({ seed: 1, size: 99 }));
      const { rows } = office;
      const XY = { x: "turn", y: "total" };
      const labels = [Plot.text(rows, { ...XY, text: "total", dy: -10 })];
      const turns = Array.from({ length: 20 }, (_, seed) =>
        cleaners.simulate(cleaners.random({ seed })).rows.map((row) => ({ seed, ...row }))).flat();
      const cells = [...hall.cellRows];
      const wave = Array.from({ length: 5000 }, (_, turn) => ({ turn, total: turn * Math.sin(turn / 50) }));
      const AT_THE_END = Plot.selectLast({ ...XY, text: "total", dx: 4, textAnchor: "start" })`;
    const figures = {
      dustChart: "cleaners.dustChart(office)",
      "dustChart, labelled": "cleaners.dustChart(office, { marks: labels })",
      "dustChart, labelled and zoomed":
        "cleaners.dustChart(office, { marks: labels, x: { domain: [15, 20] } })",
      "dustChart, with a crosshair":
        "cleaners.dustChart(office, { marks: [Plot.crosshair(rows, XY)] })",
      budgetChart: "cleaners.budgetChart(office)",
      lossChart: "tornado.lossChart(desert)",
      bandChart: "bandChart(turns, XY)",
      "a board": "cleaners.board(office)",
      "a cropped board, with dots":
        'cleaners.board(hall, { y: { domain: [6, 10] }, marks: [Plot.dot(cells, { x: "column", y: "row" })] })',
      "a board as an image": "tornado.board(desert)",
      "plot, 900 dots": 'plot({ marks: [Plot.dot(cells, { x: "column", y: "row" })] })',
      "plot, 900 labels":
        'plot({ marks: [Plot.text(cells, { x: "column", y: "row", text: "row" })] })',
      "plot, a line of 5,000, with a label":
        "plot({ marks: [Plot.line(wave, XY), Plot.text(wave, AT_THE_END)] })",
      "three panels":
        "panels([cleaners.dustChart(office), cleaners.budgetChart(office), cleaners.board(office)])",
    };
    for (const [label, figure] of Object.entries(figures)) {
      const works = [`${figure}.svg`, `${figure}[Symbol.for("Jupyter.display")]()`];
      report(label, ...works.flatMap((work) => raceWithRelease("11de420", setup, work, 200)));
    }
  },
  tables() {
    report("tables, at the judge's largest input", "first ms");
    const desert = tornado.simulate(sands(1, 499)[0]);
    const hall = cleaners.simulate(rooms(1, 30, 50, 50)[0]);
    for (
      const [run, name] of [[desert, "lossRows"], [desert, "cellRows"], [hall, "robotRows"], [
        hall,
        "cellRows",
      ]]
    ) {
      report(`${run.problem} ${name}`, round(time(() => run[name])));
    }
  },
  saving() {
    // Each job runs in a new process, as it does for a user.
    const hall =
      "const run = cleaners.simulate(cleaners.random({ size: 30, robots: 50, turns: 50 }))";
    const jobs = [
      ["a GIF, 30/50/50", 3, hall, 'cleaners.player(run).save("a.gif")'],
      ["a post, 30/50/50", 5, hall, 'cleaners.explain(run).save("post", { force: true })'],
      [
        "rows.save, N=1579",
        1,
        "const run = tornado.simulate(tornado.random({ size: 1579 }))",
        'run.rows.save("a.csv")',
      ],
      ["readTable of that file", 1, "", 'readTable("a.csv")'],
    ];
    report("saving", "ms", "peak MB");
    for (const [label, passes, setup, work] of jobs) {
      const measure = () => {
        const script = `import { cleaners, readTable, tornado } from "${ROOT}lib/mod.ts"; ${setup};
          const start = performance.now(); await ${work};
          const status = Deno.build.os === "linux" ? Deno.readTextFileSync("/proc/self/status") : "";
          console.log(JSON.stringify([performance.now() - start, status.match(/VmHWM:\\s*(\\d+)/)?.[1] / 1000]));`;
        const args = ["eval", "--quiet", "--config", `${ROOT}deno.json`, script];
        return JSON.parse(execFileSync(Deno.execPath(), args, { cwd: folder }));
      };
      const [[milliseconds, peak]] = upTo(passes).map(measure).sort(([a], [b]) => a - b);
      report(label, round(milliseconds), round(peak ?? NaN));
    }
  },
  explorer: () =>
    inBrowser(async (browser) => {
      report("the explorer, an edit until it is painted", "median ms", "slowest ms", "KB");
      for (
        const [label, scenario, control] of [
          ["cleaners 30/50/50", rooms(1, 30, 50, 50)[0], "Power"],
          ["tornado N=499", sands(1, 499)[0], "Percent at (0, -2)"],
        ]
      ) {
        const path = `${folder}/explorer.html`;
        await explorer(scenario).save(path);
        const page = await browser.newPage({ viewport: { width: 1200, height: 1100 } });
        await page.goto(`file://${path}`);
        await page.locator(".timeline").getByRole("slider").press("End");
        const times = await page.getByLabel(control).last().evaluate(async (field, values) => {
          const painted = () =>
            new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          const times = [];
          for (const value of values) {
            await painted();
            const start = performance.now();
            field.value = value;
            field.dispatchEvent(new Event("input"));
            await painted();
            times.push(performance.now() - start);
          }
          return times.sort((a, b) => a - b);
        }, upTo(41));
        report(label, ...[times[20], times[40], Deno.statSync(path).size / 1000].map(round));
      }
    }),
  async sweep() {
    report("10,000 runs of 30/50/50", "ms", "times a loop", "runs a second");
    const measure = ({ seed }) => ({
      last: cleaners.solve(cleaners.random({ seed, size: 30, robots: 50, turns: 50 }))[49],
    });
    const loops = [];
    const sweeps = [];
    for (const _ of upTo(2)) {
      loops.push(time(() => upTo(10_000).map((seed) => ({ seed, ...measure({ seed }) }))));
      const start = performance.now();
      await sweep({ seed: upTo(10_000) }, measure);
      sweeps.push(performance.now() - start);
    }
    const swept = Math.min(...sweeps);
    report(
      "sweep, generating each room",
      round(swept),
      round(swept / Math.min(...loops)),
      round(1e7 / swept),
    );
  },
  kernel() {
    report("10⁸ rounds of a loop in a cell", "ms");
    const script = fileURLToPath(new URL("kernel_loop.py", import.meta.url));
    const kernels = {
      "deno jupyter": ["jupyter", "--kernel", "--conn"],
      "dustdevil kernel": [
        "run",
        "-A",
        "--quiet",
        "--config",
        `${ROOT}deno.json`,
        `${ROOT}lib/cli.ts`,
        "kernel",
      ],
    };
    for (const [name, args] of Object.entries(kernels)) {
      const { stdout } = spawnSync("python3", [
        script,
        Deno.execPath(),
        ...args,
        "{connection_file}",
      ]);
      report(name, parseFloat(stdout) || "(no jupyter_client)");
    }
  },
  worst() {
    report("worst cases", "ms");
    const solveOnce = (label, problem, scenario, rules) =>
      report(label, round(time(() => problem.solve(scenario, rules))));
    solveOnce(
      "tornado N=4999, amounts to a million",
      tornado,
      tornado.random({ size: 4999, amounts: [1, 1e6] }),
    );
    solveOnce("tornado N=499, a share 300 cells away", tornado, sands(1, 499)[0], {
      pattern: [...tornado.defaultRules.pattern, { row: 300, column: 0, percent: 1 }],
    });
    solveOnce("cleaners 1000/10000/10000", cleaners, rooms(1, 1000, 10_000, 10_000)[0]);
    solveOnce("cleaners 300/500/500, dust far away", cleaners, far(300, 500, 500));
  },
};

try {
  for (const name of hasCompiler ? ["tornado", "cleaners"] : []) {
    execFileSync("g++", [
      "-O2",
      "-std=c++17",
      "-o",
      `${folder}/${name}`,
      fileURLToPath(new URL(`${name}.cpp`, import.meta.url)),
    ]);
  }
  for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS)) {
    assert.ok(name in SECTIONS, `the sections are ${Object.keys(SECTIONS).join(", ")}`);
    await SECTIONS[name]();
    console.log();
  }
} finally {
  Deno.removeSync(folder, { recursive: true });
}
await closeBrowser();
