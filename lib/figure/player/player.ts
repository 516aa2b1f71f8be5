import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { InputError } from "../../base/error.ts";
import { expectSpan } from "../../base/expect.ts";
import type { Lang } from "../../base/language.ts";
import { escapeMarkup } from "../../base/markup.ts";
import { range } from "../../base/numbers.ts";
import { commas, counted } from "../../base/phrases.ts";
import { saver } from "../../display/kernel.ts";
import { page } from "../../display/page.ts";
import { showable } from "../../display/showable.ts";
import { compose, PADDING, type Parts, toSvg } from "../figure.ts";
import type { LabelOptions } from "../options.ts";
import { toBase64 } from "../svg/data_uri.ts";
import { imageHtml } from "../svg/image_html.ts";
import { FIGURE_WORDS } from "../words.ts";
import { type PlayerSettings, startPlayer } from "./controls.ts";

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
  /** The first and the last step, at most 500 apart. By default all of a short run, or part of a long one. */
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
  const json = JSON.stringify(svgs.map(({ svg }, i) => ({ svg, caption: frames[i].caption })));
  const packed = toBase64(zlibSync(strToU8(json)));
  const note = to - from < length ? `<p><small>${words.range(from, to, length)}</small></p>` : "";
  const html = `<div class="dustdevil-player" role="group" aria-label="${escapeMarkup(title)}" ` +
    `style="max-width:${last.width + 2}px">` +
    `${imageHtml(last, caption)}<div role="toolbar"><small>${words.still}</small></div>` +
    `<p aria-live="polite" style="min-height:3.4em;margin:6px 0">` +
    `${escapeMarkup(caption)}</p>${note}` +
    `<script>(${startPlayer})(` +
    `${JSON.stringify({ packed, words, first: from, delay })})</script></div>`;
  const save = saver(async (path) => {
    const { savePlayer } = await import("../export/save.ts");
    const captioned = (): string[] => atOneSize(frames).map(({ svg }) => svg);
    await savePlayer(path, page(title, lang, html), captioned, delay);
  });
  return showable({ html, range: [from, to] as const, save }, {
    html: () => html,
    text: () =>
      `Player: ${title}, ${counted(frames.length, "frame")}, ${commas(from)} to ${commas(to)}`,
  });
}

/** Frames of different sizes would make the picture jump. */
function atOneSize(frames: readonly Parts[]): { svg: string; width: number }[] {
  const drawings = frames.map((parts) => compose(parts));
  const width = Math.max(...drawings.map(({ width }) => width));
  const height = Math.max(...drawings.map(({ height }) => height));
  return drawings.map(({ markup }, i) => toSvg({ markup, width, height }, frames[i].title ?? ""));
}

/** The frames of a player's HTML, each with its caption drawn under it. */
export function captionedFramesIn(html: string): { svgs: string[]; delay: number } {
  const { packed, delay }: PlayerSettings = JSON.parse(
    html.match(/\((\{"packed":.*\})\)<\/script>/)![1],
  );
  const frames: { svg: string; caption: string }[] = JSON.parse(
    strFromU8(unzlibSync(strToU8(atob(packed), true))),
  );
  const captioned = frames.map(({ svg, caption }) => {
    const [width, height] = svg.match(/ width="(\d+)" height="(\d+)"/)!.slice(1).map((side) =>
      Number(side) - 2 * PADDING
    );
    return {
      caption,
      body: {
        width,
        height,
        markup: `<g transform="translate(${-PADDING},${-PADDING})">${svg}</g>`,
      },
    };
  });
  return { svgs: atOneSize(captioned).map(({ svg }) => svg), delay };
}
