import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { check, cleaners, tornado } from "../../lib/mod.ts";
import { inTempDir, ROOT } from "../support.ts";

export const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/programs/${name}`, "utf8");
export const SAND = tornado.solution().code;
export const ROOM = cleaners.solution().code;
const QUICK = { effort: 0.1, reduceTime: 0.5 };

export function changed(code, from, to) {
  assert.ok(code.includes(from), from);
  return code.replace(from, to);
}

/** Checks a source file in a folder with an awkward name, and expects nothing new beside it. */
export function checkFile(problem, name, contents, options = QUICK) {
  return inTempDir(async (parent) => {
    const folder = `${parent}/내 풀이`;
    await Deno.mkdir(folder);
    writeFileSync(`${folder}/${name}`, contents);
    const verdict = await check(problem, `${folder}/${name}`, options);
    assert.deepEqual(readdirSync(folder), [name]);
    return verdict;
  });
}

export const summary = ({ verdict, habits, mistakes }) =>
  [verdict, ...habits, ...mistakes].join(" ");
