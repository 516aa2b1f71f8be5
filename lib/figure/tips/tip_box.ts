/// <reference lib="dom" />
import type { TipLine } from "../svg/region.ts";

export interface TipBox {
  /** Shows the lines beside the pointer. `picture` is what it points at, whose dark filter the tip takes too. */
  show(
    pointer: MouseEvent,
    lines: readonly TipLine[],
    picture: Element,
    outline?: readonly number[],
  ): void;
  hide(): void;
}

/**
 * The tip of a figure or of an explorer. A figure's arrives as source text, so this can use nothing from
 * outside. The tip is a child of the body while it shows, since a notebook's cell would clip it.
 */
export function tipBox(): TipBox {
  const make = (style: string, text = ""): HTMLElement => {
    const made = document.createElement("div");
    made.style.cssText = style;
    made.textContent = text;
    return made;
  };
  const floating = "position:fixed;z-index:99999;pointer-events:none;box-sizing:border-box;";
  const tip = make(
    floating + "width:max-content;max-width:min(26em,100vw - 16px);max-height:calc(100vh - 8px);" +
      "overflow:hidden;overflow-wrap:anywhere;padding:4px 9px;border:1px solid #888;border-radius:6px;" +
      "background:#fff;color:#1f2530;font:13px/1.45 Pretendard,'Helvetica Neue',Arial,sans-serif;text-align:left",
  );
  tip.role = "tooltip";
  const marker = make(floating + "outline:1.5px solid #1f2530b0");
  const endings = ["scroll", "pointerdown", "keydown"];
  const hide = (): void => {
    tip.remove();
    marker.remove();
    for (const type of endings) removeEventListener(type, hide, true);
  };
  return {
    hide,
    show({ clientX, clientY }, lines, picture, outline): void {
      tip.replaceChildren(...lines.map((line) => {
        if (typeof line === "string") return make("", line);
        const swatch = make("display:inline-block;width:10px;height:10px;margin-right:6px");
        swatch.style.backgroundColor = line[1];
        const row = make("", line[0]);
        row.prepend(swatch);
        return row;
      }));
      tip.style.filter = marker.style.filter = getComputedStyle(picture).filter;
      document.body.append(tip);
      if (outline) {
        const [left, top, width, height] = outline.map((length) => `${length}px`);
        Object.assign(marker.style, { left, top, width, height });
        tip.before(marker);
      }
      const { clientWidth } = document.documentElement;
      const [width, height] = [tip.offsetWidth, tip.offsetHeight];
      const left = clientX + width + 18 < clientWidth ? clientX + 14 : clientX - width - 14;
      const top = clientY - height - 14 > 4 ? clientY - height - 14 : clientY + 20;
      tip.style.left = `${Math.max(4, left)}px`;
      tip.style.top = `${Math.max(4, Math.min(top, innerHeight - height - 4))}px`;
      for (const type of endings) addEventListener(type, hide, true);
    },
  };
}
