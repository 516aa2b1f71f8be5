/**
 * Runs in the reader's browser, inside the player's own element, so that players need no ids and
 * any number can share a page. It builds the controls itself: without scripts there are none.
 */
export const PLAYER_SCRIPT = `async (root, { packed, words, first, delay }) => {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const frames = await new Response(unpacked).json();
  const [image, bar, caption] = root.children;
  const control = (tag, label, style) => {
    const element = document.createElement(tag);
    element.setAttribute("aria-label", element.title = label);
    element.style.cssText = style;
    return element;
  };
  const look = "font:inherit;color:inherit;background:none;cursor:pointer;padding:2px 12px;" +
    "border:1px solid #8888;border-radius:6px;white-space:nowrap";
  const back = control("button", words.back, look), forward = control("button", words.forward, look);
  const toggle = control("button", words.play, look + ";min-width:6em");
  const slider = control("input", words.slider, "flex:1;min-width:0;accent-color:#0b66b2");
  Object.assign(slider, { type: "range", min: first, max: first + frames.length - 1 });
  back.textContent = "‹";
  forward.textContent = "›";

  let at = 0, timer;
  const show = (index) => {
    at = Math.max(0, Math.min(frames.length - 1, index));
    image.src = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(frames[at].svg);
    image.alt = caption.textContent = frames[at].caption;
    slider.value = first + at;
  };
  const label = (text) => toggle.setAttribute("aria-label", toggle.title = toggle.textContent = text);
  const pause = () => {
    timer = clearInterval(timer);
    label(words.play);
  };
  const play = () => {
    if (at === frames.length - 1) show(0);
    label(words.pause);
    timer = setInterval(() => {
      show(at + 1);
      if (at === frames.length - 1 || !root.isConnected) pause();
    }, delay);
  };
  const go = (index) => {
    pause();
    show(index);
  };
  back.onclick = () => go(at - 1);
  forward.onclick = () => go(at + 1);
  toggle.onclick = () => timer ? pause() : play();
  slider.oninput = () => go(slider.value - first);
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true";
  root.onkeydown = (event) => {
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(index);
  };
  bar.style.cssText = "display:flex;gap:8px;align-items:center;margin:8px 0";
  bar.replaceChildren(back, toggle, forward, slider);
  go(0);
}`;
