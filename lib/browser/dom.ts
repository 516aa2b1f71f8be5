/// <reference lib="dom" />

type Child = Node | string | undefined;

/** An element with these properties. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { className }, ...children);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", {}, element("span", {}, label), control);
}

/** A field that reports each number as it is typed, and nothing while it is empty. */
export function numberField(
  properties: Partial<HTMLInputElement>,
  onValue: (value: number) => void,
): HTMLInputElement {
  const field = element("input", { type: "number", ...properties });
  field.oninput = () => field.value === "" || onValue(field.valueAsNumber);
  return field;
}

/** Setting the value of the field that is being typed in would move its caret. */
export function showValue(field: HTMLInputElement, value: number | undefined): void {
  const isBeingTyped = field === document.activeElement &&
    (field.value === "" || field.valueAsNumber === value);
  if (!isBeingTyped) field.value = `${value ?? ""}`;
}
