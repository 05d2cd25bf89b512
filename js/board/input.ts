import { element, isComposing } from "../ui/dom";

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

const graphemes = new Intl.Segmenter();

/**
 * An invisible but real <input>. Notebooks keep their shortcuts away from one, and it receives
 * what the user's layout, dead keys and input method produce rather than key codes.
 * `onKey` gets ENTER, BACKSPACE or one character.
 */
export function createInput(label: string, onKey: (key: string) => void): HTMLInputElement {
  const input = element("input", {
    class: "ww-input",
    "aria-label": label,
    inputmode: "none", // a phone's keyboard would cover ours
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  let chordIsDown = false;

  function takeText(): void {
    const text = (input.value.trim() || input.value).normalize(); // a pasted word's spaces are no blanks
    input.value = "";
    for (const { segment } of graphemes.segment(text)) onKey(segment);
  }

  input.addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
    // AltGr and Option make letters such as ß. A chord leaves the key's plain letter.
    chordIsDown = hasModifier && /^[a-z\d]$/i.test(event.key);
    if (isComposing(event) || hasModifier) return;
    const isSubmit = event.key === ENTER && !event.shiftKey;
    if (!isSubmit && event.key !== BACKSPACE) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(isSubmit && event.repeat)) onKey(event.key);
  });
  input.addEventListener("keyup", () => {
    chordIsDown = false;
  });
  input.addEventListener("beforeinput", (event) => {
    const isChord = chordIsDown && event.inputType === "insertText";
    if (isChord || event.inputType.startsWith("history")) event.preventDefault();
  });
  input.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) takeText();
  });
  input.addEventListener("compositionend", takeText);
  return input;
}
