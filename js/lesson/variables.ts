import type { Variable } from "../host/protocol";
import { type Child, element, scrollWithin } from "../ui/dom";

/** Shows a function's variables. In one that has just changed, the new or lost parts are marked. */
export class Variables {
  readonly root = element("div", {
    class: "ww-variables",
    role: "group",
    "aria-label": "Variables",
    tabindex: "0",
  });

  /** Draw the variables, compared with their `earlier` values, and scroll to the first change. */
  draw(variables: Variable[], earlier: Variable[]): void {
    const rows = variables.map((variable) => {
      const before = earlier.find(({ name }) => name === variable.name);
      const value = element(
        "span",
        {},
        variable.opening,
        ...parts(variable, before),
        variable.closing,
      );
      const row = element("div", {}, element("b", {}, variable.name), value);
      row.toggleAttribute("data-changed", variable.is_changed);
      return row;
    });
    this.root.replaceChildren(...rows);
    scrollWithin(this.root, this.root.querySelector("[data-changed] b"));
  }
}

/**
 * The parts of a variable's value, such as a list's items, with commas between and any change
 * marked. What is the same at the start and at the end stays plain. Between those, new parts are
 * shown in <ins> or, if there are none, the parts that have gone are shown in <del>.
 */
function parts({ parts: now, is_changed }: Variable, before: Variable | undefined): Child[] {
  const old = is_changed ? (before?.parts ?? []) : now;
  const shorter = Math.min(old.length, now.length);
  const sameAtStart = (most: number): number => countWhile(most, (at) => old[at] === now[at]);
  const sameAtEnd = (most: number): number =>
    countWhile(most, (at) => old.at(-1 - at) === now.at(-1 - at));
  // Of equal neighbours, remove() takes the first, and append() adds the last.
  const hasShrunk = now.length < old.length;
  const start = sameAtStart(hasShrunk ? shorter - sameAtEnd(shorter) : shorter);
  const end = sameAtEnd(shorter - start);
  const added = now.slice(start, now.length - end);
  const removed = added.length > 0 ? [] : old.slice(start, old.length - end);
  const all = [
    ...now.slice(0, start),
    ...removed.map((text) => element("del", {}, text)),
    ...added.map((text) => element("ins", {}, text)),
    ...now.slice(now.length - end),
  ];
  return all.flatMap((part, at) => (at ? [", ", part] : [part]));
}

/** Count the indexes from 0 for which `holds` is true, up to the first that fails or `most`. */
function countWhile(most: number, holds: (at: number) => boolean): number {
  let count = 0;
  while (count < most && holds(count)) count++;
  return count;
}
