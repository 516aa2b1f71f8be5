import { InputError } from "../../base/error.ts";
import { expectSpan } from "../../base/expect.ts";
import type { Lang } from "../../base/language.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { range } from "../../base/numbers.ts";
import { commas, counted } from "../../base/phrases.ts";
import { saver } from "../../display/kernel.ts";
import { page } from "../../display/page.ts";
import { showable } from "../../display/showable.ts";
import type { Parts } from "../figure.ts";
import type { LabelOptions } from "../options.ts";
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
  /** Writes .html or .gif, by the extension. */
  save(path: string): Promise<void>;
}

/** What a player shows. */
export interface PlayerOptions extends LabelOptions {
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
  frame(step: number): Parts & { readonly caption: string };
}

const MOST_STEPS = 500;

export function expectRange(given: readonly number[], length: number): [number, number] {
  const [from, to] = expectSpan(given, { name: "range", least: 0, most: length });
  if (to - from <= MOST_STEPS) return [from, to];
  throw new InputError(
    `expected a range of at most ${MOST_STEPS} steps, found ${commas(to - from)}`,
  );
}

export function makePlayer(
  { lang, title, length, range: [from, to], delay, frame }: Animation,
): Player {
  const words = FIGURE_WORDS[lang];
  const frames = range(from, to).map(frame);
  const svgs = atOneSize(frames.map((parts) => ({ ...parts, caption: "" })));
  const last = svgs[svgs.length - 1];
  const { caption } = frames[frames.length - 1];
  const packed = packFrames(svgs.map(({ svg }, i) => ({ svg, caption: frames[i].caption })));
  const note = to - from < length ? `<p><small>${words.range(from, to, length)}</small></p>` : "";
  const settings = JSON.stringify({ packed, words, first: from, delay });
  const html = `<div class="dustdevil-player" role="group" aria-label="${escapeMarkup(title)}" ` +
    `style="max-width:${last.width + 2}px">${imageHtml(last, caption)}<div role="toolbar"><small>` +
    `${words.still}</small></div><p aria-live="polite" style="min-height:3.4em;margin:6px 0">` +
    `${escapeMarkup(caption)}</p>${note}<script>(${startPlayer})(${settings})</script></div>`;
  const save = saver(async (path) => {
    const { savePlayer } = await import("./save.ts");
    await savePlayer(path, page(title, lang, html), { packed, delay });
  });
  return showable({ html, range: [from, to] as const, save }, {
    html: () => html,
    text: () =>
      `Player: ${title}, ${counted(frames.length, "frame")}, ${commas(from)} to ${commas(to)}`,
  });
}
