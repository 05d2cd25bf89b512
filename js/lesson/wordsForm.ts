import type { LessonSnapshot } from "../host/protocol";
import { button, element, isComposing, LiveText } from "../ui/dom";

/** Two boxes for the learner's own words. Not a <form>: hosts that sandbox outputs block those. */
export class WordsForm {
  readonly root = element("div", { class: "ww-words" });
  private readonly guess = this.box("Guess");
  private readonly answer = this.box("Answer");
  private readonly fault = new LiveText(element("div", { class: "ww-fault", role: "alert" }));

  constructor(private readonly onSubmit: (words: { guess: string; answer: string }) => void) {
    this.root.append(
      button({ class: "ww-button" }, () => this.submit(), "Score these"),
      this.fault.root,
    );
    this.root.addEventListener("input", () => this.say(""));
  }

  /** Show an error beside the boxes. It stays until the words are changed. */
  say(text: string): void {
    this.fault.set(text);
  }

  /** Put the lesson's words in the boxes, and clear any error. */
  show(lesson: LessonSnapshot): void {
    this.say("");
    this.guess.value = lesson.guess.join("");
    this.answer.value = lesson.answer.join("");
  }

  private submit(): void {
    this.onSubmit({ guess: this.guess.value, answer: this.answer.value });
  }

  /** Add a labelled text box, in which Enter submits the words. Returns its input. */
  private box(name: string): HTMLInputElement {
    const input = element("input", {
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: "100",
    });
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) this.submit();
    });
    this.root.append(element("label", {}, name, input));
    return input;
  }
}
