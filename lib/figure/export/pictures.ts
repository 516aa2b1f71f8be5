// Encodes many pictures on several cores. Each worker runs this same file.
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { InputError, messageOf } from "../../base/error.ts";
import { range } from "../../base/numbers.ts";
import { Progress } from "../../display/progress.ts";
import { cores } from "../../system/pool.ts";
import { type FrameSettings, gifFrame, paletteOf } from "./gif.ts";
import { type Fonts, loadFonts, missingCharacters, rasterize, startRenderer } from "./raster.ts";

/** A PNG at twice the SVG's size, or with `frame` a part of a GIF. */
interface Job {
  readonly svg: string;
  readonly frame?: FrameSettings;
}

const ROLE = "dustdevil pictures";
/** A worker takes about as long to start as a few pictures take to draw. */
const JOBS_PER_THREAD = 4;
const MOST_THREADS = 4;

export function toPngs(svgs: readonly string[]): Promise<Uint8Array[]> {
  return encodeAll(svgs.map((svg) => ({ svg })));
}

/** A looping GIF of SVGs that share one size. It rests on the last. */
export async function toGif(svgs: readonly string[], delay: number): Promise<Uint8Array> {
  const palette = await rasterize(svgs[svgs.length >> 1], 1, paletteOf);
  return Buffer.concat(
    await encodeAll(svgs.map((svg, i) => {
      const last = i === svgs.length - 1;
      return { svg, frame: { palette, first: i === 0, last, delay: last ? 3 * delay : delay } };
    })),
  );
}

function encode({ svg, frame }: Job, fonts: Fonts): Promise<Uint8Array> {
  return rasterize(
    svg,
    frame ? 1 : 2,
    (image) => frame ? gifFrame(image, frame) : image.asPng(),
    fonts,
  );
}

async function encodeAll(jobs: readonly Job[]): Promise<Uint8Array[]> {
  const threads = Math.min(cores(), MOST_THREADS, Math.floor(jobs.length / JOBS_PER_THREAD));
  const workers = range(2, threads).map(() =>
    new Worker(new URL(import.meta.url), { workerData: ROLE })
  );
  const started = workers.map((worker) => once(worker, "message"));
  const progress = new Progress("pictures", jobs.length);
  const results: Uint8Array[] = [];
  // The largest go first, so that the threads end together.
  const waiting = [...jobs.keys()].sort((a, b) => jobs[a].svg.length - jobs[b].svg.length);
  let done = 0;
  const keep = (index: number, bytes: Uint8Array): void => {
    results[index] = bytes;
    progress.update(++done);
  };
  const workHere = async (fonts: Fonts): Promise<void> => {
    for (let index; (index = waiting.pop()) !== undefined;) {
      keep(index, await encode(jobs[index], fonts));
      // This lets the workers' results in, and Ctrl-C.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  // A worker holds two jobs, so that it has work while this thread is busy with its own.
  const workThere = async (
    worker: Worker,
    ready: Promise<unknown>,
    fonts: Fonts,
  ): Promise<void> => {
    await ready;
    worker.postMessage({ fonts });
    let pending = 0;
    const send = (): void => {
      while (pending < 2 && waiting.length > pending) {
        const index = waiting.pop()!;
        pending++;
        worker.postMessage({ index, job: jobs[index] });
      }
    };
    await new Promise<void>((resolve, reject) => {
      worker.on("error", reject).on("message", ({ index, bytes, error }) => {
        if (error) return reject(new InputError(error));
        keep(index, bytes);
        pending--;
        send();
        if (pending === 0) resolve();
      });
      send();
      if (pending === 0) resolve();
    });
  };
  try {
    const fonts = await loadFonts();
    await warnOfMissingCharacters(jobs.map(({ svg }) => svg));
    await Promise.all([
      workHere(fonts),
      ...workers.map((worker, i) => workThere(worker, started[i], fonts)),
    ]);
    return results;
  } finally {
    waiting.length = 0;
    progress.end();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function warnOfMissingCharacters(svgs: readonly string[]): Promise<void> {
  const missing = await missingCharacters(svgs);
  if (missing.length === 0) return;
  console.warn(
    "%s",
    `dustdevil: the font for PNG and GIF lacks ${missing.join(" ")}, which will show as boxes. ` +
      "Use other characters, or save as .svg or .html.",
  );
}

if (workerData === ROLE) {
  let fonts: Fonts;
  parentPort!.on("message", async (message: { fonts?: Fonts; index: number; job: Job }) => {
    if (message.fonts) return void (fonts = message.fonts);
    const outcome = await encode(message.job, fonts).then(
      (bytes) => ({ bytes }),
      (error) => ({ error: messageOf(error) }),
    );
    parentPort!.postMessage({ index: message.index, ...outcome });
  });
  startRenderer().then(() => parentPort!.postMessage("ready"));
}
