import { element, isComposing } from "../ui/dom";

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

const graphemes = new Intl.Segmenter();

/**
 * Build the invisible but real <input> that takes the player's typing. Notebooks keep their
 * shortcuts away from one, and it receives what the user's layout, dead keys and input method
 * produce rather than key codes. `onKey` gets ENTER, BACKSPACE or one character.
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

  /** Empty the input, and pass on each character that was in it. */
  function takeText(): void {
    // Spaces around a pasted word are dropped, but a space alone is kept: it types a blank tile.
    const text = (input.value.trim() || input.value).normalize();
    input.value = "";
    for (const { segment } of graphemes.segment(text)) onKey(segment);
  }

  input.addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
    // With a modifier, a plain letter or digit is a shortcut. AltGr and Option type others, like ß.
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
    // A shortcut must not type its letter, and the browser's undo must not bring old text back.
    const isChord = chordIsDown && event.inputType === "insertText";
    if (isChord || event.inputType.startsWith("history")) event.preventDefault();
  });
  input.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) takeText();
  });
  input.addEventListener("compositionend", takeText);
  return input;
}
