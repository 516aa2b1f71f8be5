import assert from "node:assert/strict";
import MarkdownIt from "markdown-it";
import { cleaners, tornado } from "../../lib/mod.ts";
import { inTempDir } from "../support.ts";

const numbersIn = (text) =>
  text.match(/\d+(?:,\d{3})*/g).map((number) => Number(number.replaceAll(",", "")));
const sectionsOf = ({ markdown }, level) =>
  markdown.split(new RegExp(`^#{${level}} `, "m")).slice(1).map((section) =>
    section.trim().split("\n\n")
  );
const pair = ({ row, column }) => [row, column];

for (const lang of ["en", "ko"]) {
  Deno.test(`${lang}: the tornado's narration has the records' numbers`, () => {
    for (const seed of [1, 2, 3]) {
      const run = tornado.simulate(tornado.random({ seed, size: 3 + 2 * seed }));
      const post = tornado.explain(run, { lang });
      assert.ok(post.steps.includes(run.rows.find(({ lost }) => lost > 0).step));
      for (const [i, number] of post.steps.entries()) {
        const [heading, lift, , table, closing] = sectionsOf(post, 2)[2 + i];
        const { position, pile, shares, alpha, lost } = run.step(number);
        assert.deepEqual([numbersIn(heading.replace("첫", "1"))[0], ...numbersIn(lift)], [
          number,
          ...pair(position),
          pile,
        ]);
        const told = table.split("\n").slice(2).map((row) => numbersIn(row).join());
        const recorded = shares.map(({ percent, sand, to }) =>
          [percent, pile, percent, 100, sand, ...pair(to).map(Math.abs)].join()
        );
        assert.deepEqual(told.sort(), recorded.sort());
        assert.deepEqual(numbersIn(closing).slice(0, 4), [
          pile - alpha.sand,
          pile,
          pile - alpha.sand,
          alpha.sand,
        ]);
        if (lost > 0) {
          assert.deepEqual(numbersIn(closing).slice(-2), [lost, run.rows[number - 1].lostSoFar]);
        }
      }
      assert.ok(post.markdown.endsWith(`\n${run.answer}\n\`\`\`\n`));
    }
  });

  Deno.test(`${lang}: the cleaners' narration has the records' numbers`, () => {
    const run = cleaners.simulate(cleaners.examples.studio);
    const post = cleaners.explain(run, { lang });
    const [first, second] = [run.step(1), run.step(2)];
    const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
    const move = (
      { robot, from, to, path },
    ) => [robot, ...pair(from), ...pair(to), path.length - 1];
    const returned = first.diffusions.find(({ row, column }) => row === 2 && column === 5);
    assert.deepEqual(
      sectionsOf(post, 3).map(([, text]) => sorted(numbersIn(text))),
      [
        move(first.moves[0]),
        [...move(first.moves[1]), first.moves[1].targets.length],
        [1, first.cleanings[0].removed, ...lang === "en" ? [first.cleanings[0].tied.length] : []],
        [2, 5, ...returned.neighbours, returned.sum, returned.sum, 10, returned.gained],
        [1, ...pair(second.moves[0].from)],
        [2, second.cleanings[1].removed],
      ].map(sorted),
    );
    for (const [i, turn] of post.steps.entries()) {
      const { removed, accumulated, diffused, total } = run.rows[turn];
      assert.deepEqual(numbersIn(sectionsOf(post, 2)[2 + i][1]).slice(3), [
        run.rows[turn - 1].total,
        removed,
        accumulated,
        diffused,
        total,
      ]);
    }
  });
}

Deno.test("a post works through the steps that the user chose, under the run's own rules", () => {
  const post = cleaners.explain(cleaners.simulate(cleaners.examples.studio, { power: 33 }), {
    steps: [7, 3],
  });
  assert.deepEqual(post.markdown.match(/^## Turn \d+/gm), ["## Turn 7", "## Turn 3"]);
  assert.match(post.markdown, /takes up to 33/);
});

Deno.test("a title stays text in Markdown and HTML", () => {
  const title = `<script>"a" & 'b' | *c* [d](e) \`f\` ![g](h) &amp; #`;
  const { markdown, html } = tornado.explain(tornado.simulate(tornado.examples.grain), {
    title: `${title}\n`,
  });
  const [, { children }] = new MarkdownIt({ html: true }).parse(markdown, {});
  assert.deepEqual(children.map(({ type, content }) => [type, content]), [["text", title]]);
  assert.deepEqual([html.match(/<script>/g).length, html.match(/&lt;script&gt;/g).length], [1, 2]);
});

Deno.test("a saved post has every image that it links to, and is replaced only by force", () =>
  inTempDir(async (folder) => {
    const post = tornado.explain(tornado.simulate(tornado.examples.grain), { steps: [1] });
    await Deno.writeTextFile(`${folder}/notes.txt`, "mine");
    await post.save(folder);
    const links = [...post.markdown.matchAll(/^!\[.+\]\(images\/(.+)\)$/gm)].map(([, name]) =>
      name
    );
    assert.deepEqual(
      [...Deno.readDirSync(`${folder}/images`)].map(({ name }) => name).sort(),
      links.sort(),
    );
    assert.doesNotMatch(post.html, /(?:src|href)="(?!data:)/);

    await Deno.writeTextFile(`${folder}/index.md`, "edited");
    await assert.rejects(post.save(folder), /index\.md exists.*--force/);
    assert.equal(await Deno.readTextFile(`${folder}/index.md`), "edited");
    await post.save(folder, { force: true });
    assert.deepEqual([
      await Deno.readTextFile(`${folder}/index.md`),
      await Deno.readTextFile(`${folder}/notes.txt`),
    ], [post.markdown, "mine"]);
  }));
