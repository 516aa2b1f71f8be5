import { InputError } from "../../base/error.ts";
import { expectSpan } from "../../base/expect.ts";
import type { Lang } from "../../base/language.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { range } from "../../base/numbers.ts";
import { commas, counted } from "../../base/phrases.ts";
import { saver } from "../../display/kernel.ts";
import { page } from "../../display/page.ts";
import { showable } from "../../display/showable.ts";
import { type Description, PHONE, type Space } from "../description.ts";
import { compose, type Image, type SaveOptions, zoomOf } from "../figure.ts";
import type { TextOptions } from "../options.ts";
import { imageHtml } from "../svg/image_html.ts";
import { FIGURE_WORDS } from "../words.ts";
import { startPlayer } from "./controls.ts";
import { atOneSize, packFrames } from "./frames.ts";

/** A run to step through. It shows itself in a notebook. */
export interface Player {
  /** A piece of HTML that needs no network. Without scripts it shows the last frame. */
  readonly html: string;
  /** The first and the last step shown. */
  readonly range: readonly [from: number, to: number];
  /** Writes .html or .gif, by the extension.
   * @throws {InputError} if the file cannot be written. */
  save(path: string, options?: SaveOptions): Promise<void>;
}

/** What a player shows. */
export interface PlayerOptions extends TextOptions {
  /** The first and the last step, at most 500 apart.
   * @default all of a short run, or part of a long one */
  readonly range?: readonly [from: number, to: number];
  /** In place of each frame's own title. */
  readonly title?: string;
}

export interface Animation {
  readonly lang: Lang;
  readonly title: string;
  readonly length: number;
  readonly range: readonly [number, number];
  /** Milliseconds a frame. */
  readonly delay: number;
  readonly fontSize: number | undefined;
  /** One frame for a step, or several. */
  frames(step: number): (Description & { readonly caption: string })[];
}

const MOST_STEPS = 500;

export function expectRange(
  given: readonly number[],
  length: number,
  framesPerStep = 1,
): [number, number] {
  const [from, to] = expectSpan(given, { name: "range", least: 0, most: length });
  const most = MOST_STEPS / framesPerStep;
  if (to - from <= most) return [from, to];
  throw new InputError(
    `expected a range of at most ${most} steps, found ${commas(to - from)}`,
  );
}

export function makePlayer(
  { lang, title, length, range: [from, to], delay, fontSize, frames: framesOf }: Animation,
): Player {
  const words = FIGURE_WORDS[lang];
  // Each frame is drawn as soon as it is described, so that none keeps its grid alive.
  const framesIn = (space: Space): (Image & { caption: string })[] => {
    const drawn = range(from, to).flatMap((step) =>
      framesOf(step).map(({ caption, title = "", subtitle, draw }) => {
        const drawing = compose({ title, subtitle, fontSize }, draw(space), space === PHONE);
        return { caption, title, drawing };
      })
    );
    return atOneSize(drawn.map(({ drawing }) => drawing), drawn.map(({ title }) => title))
      .map((image, i) => ({ ...image, zoom: zoomOf({ fontSize }), caption: drawn[i].caption }));
  };
  const frames = framesIn({});
  const last = frames[frames.length - 1];
  const { caption } = last;
  let narrow: Image[] = [];
  const still = imageHtml(last, caption, () => (narrow = framesIn(PHONE)).at(-1)!);
  const hasNarrow = still.includes("<source");
  const reel = {
    packed: packFrames(
      frames.map(({ svg, caption }, i) => ({
        svg,
        caption,
        narrow: hasNarrow ? narrow[i].svg : undefined,
      })),
    ),
    delay,
    fontSize,
  };
  const note = to - from < length ? `<p><small>${words.range(from, to, length)}</small></p>` : "";
  const first = frames.length === to - from + 1 ? from : 0;
  const html = `<div class="dustdevil-player" role="group" aria-label="${escapeMarkup(title)}" ` +
    `data-reel='${JSON.stringify(reel)}' style="max-width:${last.width + 2}px">` +
    `${still}<div role="toolbar"><small>${words.still}</small></div>` +
    `<p aria-live="polite" style="min-height:3.4em;margin:6px 0">${escapeMarkup(caption)}</p>` +
    `${note}<script>(${startPlayer})(${JSON.stringify({ words, first })})</script></div>`;
  const save = saver<SaveOptions>(async (path, options) => {
    const { savePlayer } = await import("./save.ts");
    await savePlayer(path, page(title, lang, html), reel, options);
  });
  return showable({ html, range: [from, to] as const, save }, {
    html: () => html,
    text: () =>
      `Player: ${title}, ${counted(frames.length, "frame")}, ${commas(from)} to ${commas(to)}`,
  });
}
