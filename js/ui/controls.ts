import { element, uniqueId } from "./dom";

/** A row of a settings panel. `show` displays a value without calling the row's callback. */
export type Control<Value> = { root: HTMLElement; show: (value: Value) => void };

/** Build a setting's title, with its explanation in small print. */
function caption(title: string, detail: string): HTMLElement {
  return element("span", {}, element("b", {}, title), element("small", {}, detail));
}

/** Build a row of radio buttons, drawn as one segmented control. `options` has their labels. */
export function choice<Value extends string>(
  title: string,
  detail: string,
  options: Record<Value, string>,
  onChoose: (value: Value) => void,
): Control<Value> {
  const name = uniqueId();
  const segments = element("div", {
    class: "ww-segments",
    role: "radiogroup",
    "aria-label": title,
  });
  for (const [value, label] of Object.entries<string>(options)) {
    const radio = element("input", { type: "radio", name, value });
    radio.addEventListener("change", () => onChoose(value as Value));
    segments.append(element("label", {}, radio, label));
  }
  return {
    root: element("div", { class: "ww-setting" }, caption(title, detail), segments),
    show(value) {
      for (const radio of segments.querySelectorAll("input")) radio.checked = radio.value === value;
    },
  };
}

/** Build a drop-down list, for more options than fit in a row. */
export function menu(
  title: string,
  detail: string,
  options: HTMLOptionElement[],
  onChoose: (value: string) => void,
): Control<string> {
  const list = element("select", { class: "ww-menu" }, ...options);
  list.addEventListener("change", () => onChoose(list.value));
  return {
    root: element("label", { class: "ww-setting" }, caption(title, detail), list),
    show(value) {
      list.value = value;
    },
  };
}

/** Build an on/off switch with a caption. */
export function toggle(
  title: string,
  detail: string,
  onToggle: (isOn: boolean) => void,
): Control<boolean> {
  const box = element("input", { type: "checkbox", role: "switch", class: "ww-switch" });
  box.addEventListener("change", () => onToggle(box.checked));
  return {
    root: element("label", { class: "ww-setting" }, caption(title, detail), box),
    show(isOn) {
      box.checked = isOn;
    },
  };
}
