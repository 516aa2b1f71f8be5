/// <reference lib="dom" />

/**
 * Gives a player or an explorer the focus after any click in it, and keeps its keys from Jupyter until Esc.
 * Jupyter still gets Shift-Enter and its Ctrl keys, except undo and redo, which it would apply to the
 * cell's code. A player gets this as source text, so it can use nothing from outside.
 */
export function keepKeys(
  root: HTMLElement,
  onUndo = (event: KeyboardEvent, _isRedo: boolean): void => event.preventDefault(),
): void {
  root.tabIndex = 0;
  root.addEventListener("click", () => {
    // A button that has just been disabled or hidden is about to lose the focus.
    const hasFocus = root.matches(":focus, :has(:focus:not(:disabled, [hidden]))");
    if (!hasFocus) root.focus({ preventScroll: true });
  });
  root.addEventListener("keydown", (event) => {
    const { key, code, shiftKey, altKey } = event;
    const cell = root.closest<HTMLElement>(".jp-Cell");
    const isCommand = event.ctrlKey || event.metaKey;
    // Under a Korean layout, `key` is not a Latin letter.
    const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
    const isUndoOrRedo = isCommand && (letter === "z" || letter === "y");
    if (isUndoOrRedo) onUndo(event, shiftKey || letter === "y");
    if (key === "Escape") {
      (event.target as HTMLElement).blur();
      cell?.focus({ preventScroll: true });
    } else if (isUndoOrRedo || !(isCommand || altKey || (key === "Enter" && shiftKey))) {
      event.stopPropagation();
      if (cell && event.target === root && /^(?: |Arrow)/.test(key)) event.preventDefault();
    }
  });
}
