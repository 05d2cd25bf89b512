export type Child = Node | string;
export type Direction = "ltr" | "rtl";

/** How far an arrow key moves along a row, which may run right to left. */
export function stepAlong(row: Element, key: string): number | undefined {
  const forward = getComputedStyle(row).direction === "rtl" ? -1 : 1;
  return { ArrowLeft: -forward, ArrowRight: forward }[key];
}

/** Build an element. String children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A sentence in parts, with what stands between backticks as code. */
export function withCode(sentence: string): Child[] {
  return sentence.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
}

/** Screen readers repeat a live region whenever it is written, so only a change is. */
export class LiveText {
  private text = "";

  constructor(readonly root: HTMLElement) {}

  set(text: string): void {
    if (text !== this.text) this.root.replaceChildren(...(text ? [element("span", {}, text)] : []));
    this.text = text;
  }
}

export function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** For a button that is meant to be pressed again and again. */
export function repeatingButton(
  attributes: Record<string, string>,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  // Without a tabindex, Safari does not focus a clicked button.
  const node = element("button", { type: "button", tabindex: "0", ...attributes }, ...children);
  node.addEventListener("click", onClick);
  return node;
}

export function button(
  attributes: Record<string, string>,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  // A double click is one click, even if the first has put another button under the pointer.
  const node = repeatingButton(attributes, (event) => event.detail < 2 && onClick(), ...children);
  // And a key that is held down is one press.
  node.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return node;
}

/** Unique in the page, although each widget evaluates its own copy of this module. */
export function uniqueId(): string {
  return `ww-${Math.random().toString(36).slice(2)}`;
}

/** Scroll as little as will show the whole widget, and if it is too tall, the part that matters. */
export function bringIntoView(widget: HTMLElement, part?: HTMLElement): void {
  for (const each of [widget, part]) each?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Scroll a positioned box, and not the page, so that a part of it is in sight with room around. */
export function scrollWithin(box: HTMLElement, part: HTMLElement | null): void {
  if (!part) return;
  const room = box.clientHeight / 4;
  const lowest = part.offsetTop + part.offsetHeight + room - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), part.offsetTop - room);
}

/** Safari sends the Enter that confirms an input method's text after the composition has ended. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
