import { InputError } from "../../base/error.ts";
import { expectSpan } from "../../base/expect.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { range } from "../../base/numbers.ts";
import { commas, counted } from "../../base/phrases.ts";
import { saver } from "../../display/kernel.ts";
import { page } from "../../display/page.ts";
import { showable } from "../../display/showable.ts";
import { type Description, PHONE, type Space } from "../description.ts";
import type { SaveOptions } from "../export/options.ts";
import { compose, zoomOf } from "../layout.ts";
import type { TextOptions, Wording } from "../options.ts";
import { type Image, imageHtml, narrower } from "../svg/image_html.ts";
import { FIGURE_WORDS } from "../words.ts";
import { startPlayer } from "./controls.ts";
import { atOneSize, packFrames } from "./frames.ts";
import { keepKeys } from "./keys.ts";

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
  readonly title: string;
  readonly length: number;
  readonly range: readonly [number, number];
  /** Milliseconds a frame. */
  readonly delay: number;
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
  { title: ownTitle, length, range: [from, to], delay, frames: framesOf }: Animation,
  { labelling: { lang }, titles: { title = ownTitle, fontSize } }: Wording,
): Player {
  const words = FIGURE_WORDS[lang];
  // Each frame is drawn as soon as it is described, so that none keeps its grid alive.
  const framesIn = (space: Space): (Image & { caption: string })[] => {
    const drawn = range(from, to).flatMap((step) =>
      framesOf(step).map(({ caption, title = "", subtitle, draw }) => {
        const drawing = compose({ title, subtitle, fontSize }, draw(space), space === PHONE);
        return { caption, title, drawing: { ...drawing, tips: undefined } };
      })
    );
    return atOneSize(drawn.map(({ drawing }) => drawing), drawn.map(({ title }) => title))
      .map((image, i) => ({ ...image, zoom: zoomOf({ fontSize }), caption: drawn[i].caption }));
  };
  const frames = framesIn({});
  const last = frames[frames.length - 1];
  const makeHtml = (): string => {
    let narrow: Image[] = [];
    const phoneStill = narrower(last, () => (narrow = framesIn(PHONE)).at(-1)!);
    const packed = packFrames(
      frames.map(({ svg, caption }, i) => ({ svg, caption, narrow: phoneStill && narrow[i].svg })),
    );
    const note = to - from < length ? `<p><small>${words.range(from, to, length)}</small></p>` : "";
    const first = frames.length === to - from + 1 ? from : 0;
    const { play, pause, back, forward, slider } = words;
    const settings = JSON.stringify({ words: { play, pause, back, forward, slider }, first });
    return `<div class="dustdevil-player" role="group" aria-label="${escapeMarkup(title)}" ` +
      `data-reel='${JSON.stringify({ packed, delay, fontSize })}' style="max-width:${
        last.width + 2
      }px">` +
      `${
        imageHtml(last, phoneStill, last.caption)
      }<div role="toolbar"><small>${words.still}</small></div>` +
      `<p aria-live="polite" style="min-height:3.4em;margin:6px 0">${
        escapeMarkup(last.caption)
      }</p>` +
      `${note}<script>(${startPlayer})(${settings}, ${keepKeys})</script></div>`;
  };
  // A GIF needs neither the frames for a phone nor the HTML, so they are made on first use.
  let html: string | undefined;
  const htmlOnce = (): string => html ??= makeHtml();
  const save = saver<SaveOptions>(async (path, options) => {
    const { savePlayer } = await import("./save.ts");
    await savePlayer(
      path,
      () => page(title, lang, htmlOnce()),
      { frames, delay, fontSize },
      options,
    );
  });
  const player = {
    get html(): string {
      return htmlOnce();
    },
    range: [from, to] as const,
    save,
  };
  return showable(player, {
    html: htmlOnce,
    text: () =>
      `Player: ${title}, ${counted(frames.length, "frame")}, ${commas(from)} to ${commas(to)}`,
  });
}
