import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cleaners, tornado } from "../../lib/mod.ts";
import { readNotebook } from "../notebook/support.ts";
import { cli, inTempDir } from "../support.ts";

const read = (path) => readFileSync(path, "utf8");
const prose = (source, more) => ({ cell_type: "markdown", metadata: {}, source, ...more });

for (
  const [problem, first, second] of [[tornado, "breeze", "grain"], [cleaners, "studio", "closet"]]
) {
  Deno.test(`${problem.name}: a Korean draft is edited and published twice, and follows its input`, () =>
    inTempDir(async (cwd) => {
      const [before, after] = [first, second].map((name) => problem.examples[name]);
      const draft = (...flags) =>
        cli(
          ["explain", problem.name, "--lang", "ko", "--format", "ipynb", ...flags],
          problem.format(before),
          { cwd },
        );
      assert.equal((await draft()).code, 0);
      const path = `${cwd}/post/post.ipynb`;
      const notebook = await readNotebook(path);
      assert.ok(
        notebook.cells.slice(3).every((cell) =>
          cell.cell_type === "markdown" || cell.source.length === 1
        ),
      );
      notebook.cells.push(prose("직접 쓴 문단입니다."));
      const publish = async () => {
        writeFileSync(path, JSON.stringify(notebook));
        const done = await cli(["run", path, "--format", "md"], "", { cwd });
        assert.equal(done.code, 0, done.stderr);
        const markdown = read(`${cwd}/out/post/index.md`);
        const links = new Set(markdown.match(/(?<=\(images\/)[^)]+/g));
        assert.deepEqual(readdirSync(`${cwd}/out/post/images`).sort(), [...links].sort());
        assert.match(markdown, /\.gif\)[^]*직접 쓴 문단입니다\.\n$/);
        assert.doesNotMatch(markdown, /import \{|post\.passage|data:|<\w/);
        return markdown;
      };
      const sentencesOf = (markdown) =>
        markdown.split("\n").filter((line) =>
          /^[가-힣(\d].*다\.$/.test(line) && !/^\d\. /.test(line)
        );
      const postOn = (scenario) => problem.explain(problem.simulate(scenario), { lang: "ko" });
      const published = await publish();
      for (const sentence of sentencesOf(postOn(before).markdown)) {
        assert.ok(published.includes(sentence), sentence);
      }
      notebook.cells[1].source = `const input = ${JSON.stringify(problem.format(after))};`;
      assert.ok((await publish()).includes(postOn(after).passage("answer").markdown));

      writeFileSync(`${cwd}/out/post/index.md`, "edited");
      assert.deepEqual([
        (await cli(["run", path, "--format", "md"], "", { cwd })).code,
        (await draft()).code,
      ], [2, 2]);
      assert.ok(!existsSync(`${cwd}/post/index.md`));
    }));
}
