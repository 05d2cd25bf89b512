export type Child = Node | string;
export type Direction = "ltr" | "rtl";

/**
 * The step, 1 or -1, that the left or right arrow key makes along a row, which may run right to
 * left. It is undefined for any other key.
 */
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

/** Split a sentence into text and <code> elements, one for each part between backticks. */
export function withCode(sentence: string): Child[] {
  return sentence.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
}

/**
 * The text of an element that screen readers announce (a live region). It is written only when it
 * changes, since they repeat it at every write.
 */
export class LiveText {
  private text = "";

  constructor(readonly root: HTMLElement) {}

  set(text: string): void {
    if (text !== this.text) this.root.replaceChildren(...(text ? [element("span", {}, text)] : []));
    this.text = text;
  }
}

/** Build an SVG element with these attributes. */
export function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Build a button that acts on every click, however quickly one follows another. */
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

/** Build a button that acts only once for a double click, or for an Enter that is held down. */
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

/**
 * Make an id that is unique in the page. It is random, and not a counter, because each widget
 * evaluates its own copy of this module.
 */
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

/**
 * Whether a key press belongs to an input method, such as one for Japanese. Safari sends the Enter
 * that confirms the text after the composition has ended, so its key code, 229, is checked too.
 */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
