// Needs a `python` on PATH that has jupyter_client, and Linux for the checks on processes.
import assert from "node:assert/strict";
import { cli, inTempDir, ROOT } from "../support.ts";
import { succeed } from "./support.ts";

Deno.test("Jupyter's own client drives the installed relay", () =>
  inTempDir(async (folder) => {
    const env = { JUPYTER_DATA_DIR: `${folder}/data`, DENO_VERSION: Deno.version.deno };
    await cli(["init", folder]);
    assert.equal((await cli(["kernel", "--install"], "", { env })).code, 0);
    await succeed(`${folder}/notebooks`, ["python", "-B", `${ROOT}tests/e2e/relay_client.py`], env);
  }));
