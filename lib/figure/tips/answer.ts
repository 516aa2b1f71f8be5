/// <reference lib="dom" />
import type { Region } from "../svg/region.ts";
import type { TipBox } from "./tip_box.ts";

/** A region's `spots` and `tips` are places in `lists`, since the two layouts share most of them. */
export interface PackedTips {
  readonly lists: readonly unknown[];
  /** For a page, and then for a phone. */
  readonly layouts: readonly {
    readonly width: number;
    readonly regions:
      readonly (Omit<Region, "spots" | "tips"> & { spots?: number; tips: number })[];
  }[];
}

/** Runs in the reader's browser, where it arrives as source text, so it can use nothing from outside. */
export async function answerPointer(tip: TipBox, packed: string): Promise<void> {
  // VS Code moves a script to the end of the output's wrapper, and runs the scripts in order.
  const image = document.currentScript!.parentElement!
    .querySelector<HTMLImageElement>(".dustdevil-tips:not([data-answers]) img");
  if (!image) return;
  image.closest<HTMLElement>(".dustdevil-tips")!.dataset.answers = "";
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { lists, layouts }: PackedTips = await new Response(unpacked).json();
  const answer = (pointer: MouseEvent): void => {
    const { width, regions } = layouts[image.currentSrc === image.src ? 0 : layouts.length - 1];
    const frame = image.getBoundingClientRect();
    const zoom = frame.width / width;
    const [x, y] = [pointer.clientX - frame.left, pointer.clientY - frame.top];
    let best: { distance: number; lines: Region["tips"][number]; outline: number[] } | undefined;
    for (const { box, grid, isSolid, handicap = 0, ...places } of regions) {
      const [left, top, across, down] = box.map((length) => length * zoom);
      if (x < left || x >= left + across || y < top || y >= top + down) continue;
      const tips = lists[places.tips] as Region["tips"];
      const consider = (
        [u, v, w = 0, h = 0]: readonly number[],
        lines: Region["tips"][number],
      ): void => {
        const spot = [left + u * across, top + v * down, w * across, h * down];
        const gap = Math.hypot(
          Math.max(spot[0] - x, x - spot[0] - spot[2], 0),
          Math.max(spot[1] - y, y - spot[1] - spot[3], 0),
        );
        if ((isSolid && gap > 1) || gap + handicap > (best?.distance ?? Infinity)) return;
        const outline = w || h ? spot : [spot[0] - 5, spot[1] - 5, 10, 10];
        best = { distance: gap + handicap, lines, outline };
      };
      if (grid) {
        const [firstRow, firstColumn, columns, rowStep, columnStep] = grid;
        const rows = tips.length / columns;
        const [row, column] = [(y - top) / down * rows, (x - left) / across * columns].map(
          Math.floor,
        );
        const position = `(${firstRow + rowStep * row}, ${firstColumn + columnStep * column})`;
        consider([column / columns, row / rows, 1 / columns, 1 / rows], [
          position,
          ...tips[row * columns + column],
        ]);
      } else (lists[places.spots!] as number[][]).forEach((spot, i) => consider(spot, tips[i]));
    }
    if (!best) return tip.hide();
    const [left, top, ...size] = best.outline;
    tip.show(pointer, best.lines, image, [frame.left + left, frame.top + top, ...size]);
  };
  image.onclick = answer;
  image.onpointermove = (event) => event.pointerType !== "touch" && answer(event);
  image.onpointerleave = (event) => event.pointerType !== "touch" && tip.hide();
}
