/// <reference lib="dom" />
import type { keepKeys } from "./keys.ts";

export interface PlayerSettings {
  readonly words: Readonly<Record<"play" | "pause" | "back" | "forward" | "slider", string>>;
  readonly first: number;
}

/**
 * Runs in the reader's browser, where it arrives as source text, so it can use nothing from outside.
 * It builds the controls itself: without scripts there are none. Players have no ids, so that any
 * number can share a page.
 */
export async function startPlayer(
  { words, first }: PlayerSettings,
  keep: typeof keepKeys,
): Promise<void> {
  // VS Code moves a script to the end of the output's wrapper, and runs the scripts in order.
  const parent = document.currentScript!.parentElement!;
  const root = parent.closest<HTMLElement>(".dustdevil-player") ??
    parent.querySelector<HTMLElement>(".dustdevil-player:not([tabindex])")!;
  keep(root);
  const { packed, delay } = JSON.parse(root.dataset.reel!);
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const frames: { svg: string; narrow?: string; caption: string }[] = await new Response(unpacked)
    .json();
  const image = root.querySelector("img")!;
  const bar = root.querySelector<HTMLElement>("[role=toolbar]")!;
  const caption = root.querySelector("p")!;

  const name = (element: HTMLElement, label: string): void => {
    element.title = label;
    element.setAttribute("aria-label", label);
  };
  const button = (label: string, text: string): HTMLButtonElement => {
    const element = document.createElement("button");
    name(element, label);
    element.textContent = text;
    element.style.cssText = "font:inherit;color:inherit;background:none;cursor:pointer;" +
      "padding:2px 12px;border:1px solid #8888;border-radius:6px;white-space:nowrap";
    return element;
  };
  const back = button(words.back, "‹");
  const forward = button(words.forward, "›");
  const toggle = button(words.play, words.play);
  toggle.style.minWidth = "6em";
  const slider = document.createElement("input");
  name(slider, words.slider);
  slider.style.cssText = "flex:1;min-width:0;accent-color:#0b66b2";
  Object.assign(slider, { type: "range", min: first, max: first + frames.length - 1 });

  let current = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  const show = (index: number): void => {
    current = Math.max(0, Math.min(frames.length - 1, index));
    const { svg, narrow = svg } = frames[current];
    image.src = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(svg);
    root.querySelector("source")?.setAttribute(
      "srcset",
      "data:image/svg+xml;charset=utf-8," + encodeURIComponent(narrow),
    );
    image.alt = caption.textContent = frames[current].caption;
    slider.valueAsNumber = first + current;
  };
  const pause = (): void => {
    clearInterval(timer);
    timer = undefined;
    name(toggle, toggle.textContent = words.play);
  };
  const play = (): void => {
    if (current === frames.length - 1) show(0);
    name(toggle, toggle.textContent = words.pause);
    timer = setInterval(() => {
      show(current + 1);
      if (current === frames.length - 1 || !root.isConnected) pause();
    }, delay);
  };
  const goTo = (index: number): void => {
    pause();
    show(index);
  };
  back.onclick = () => goTo(current - 1);
  forward.onclick = () => goTo(current + 1);
  toggle.onclick = () => timer ? pause() : play();
  slider.oninput = () => goTo(slider.valueAsNumber - first);
  root.onkeydown = (event) => {
    const [before, after] = [current - 1, current + 1];
    const index = {
      ArrowLeft: before,
      ArrowDown: before,
      ArrowRight: after,
      ArrowUp: after,
      Home: 0,
      End: Infinity,
    }[event.key];
    // On a button, Space presses that button.
    const isToggle = event.key === " " && !(event.target instanceof HTMLButtonElement);
    if ((index === undefined && !isToggle) || event.altKey || event.metaKey || event.ctrlKey) {
      return;
    }
    event.preventDefault();
    if (index === undefined) toggle.click();
    else goTo(index);
  };
  bar.style.cssText = "display:flex;gap:8px;align-items:center;margin:8px 0";
  bar.replaceChildren(back, toggle, forward, slider);
  goTo(0);
}
