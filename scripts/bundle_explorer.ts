// Joins lib/explorer/page/ and the library into one script. `deno bundle` would fetch a bundler that the
// lock file does not cover.
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as esbuild from "esbuild";

const pathOf = (path: string): string => fileURLToPath(new URL(`../lib/${path}`, import.meta.url));

const STAND_INS = pathOf("explorer/page/in_browser.ts");

/** These need linkedom or a file system, or are large and not used in the page. */
const REPLACED = [
  "figure/svg/document.ts",
  "figure/export/save.ts",
  "figure/player/save.ts",
  "table/files/save.ts",
  "table/tabulate/tabulate.ts",
  "statistics/quantiles.ts",
];

/** The packages are in Deno's cache, where esbuild cannot find them. */
async function packageFile(specifier: string, importer: string): Promise<string> {
  if (!importer.startsWith(pathOf(""))) return createRequire(importer).resolve(specifier);
  // Deno fetches a package only when something is imported from it.
  await import(specifier);
  return fileURLToPath(import.meta.resolve(specifier));
}

const inBrowser: esbuild.Plugin = {
  name: "in-browser",
  setup(build): void {
    build.onResolve({ filter: /\.ts$/ }, ({ path, importer }) => {
      const target = importer && fileURLToPath(new URL(path, pathToFileURL(importer)));
      return REPLACED.map(pathOf).includes(target) ? { path: STAND_INS } : null;
    });
    build.onResolve({ filter: /^@exodus\/bytes\/encoding/ }, () => ({ path: STAND_INS }));
    build.onResolve({ filter: /^[@a-z][^:]*$/ }, async ({ path, importer }) => ({
      path: await packageFile(path === "fflate" ? "fflate/browser" : path, importer),
      sideEffects: false,
    }));
  },
};

export async function bundleExplorer(): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [pathOf("explorer/page/main.ts")],
    bundle: true,
    format: "iife",
    minify: true,
    write: false,
    plugins: [inBrowser],
  });
  await esbuild.stop();
  return outputFiles[0].text.trimEnd();
}
