import type { AnyModel } from "@anywidget/types";
import { Kernel } from "../host/kernel";
import { save } from "../host/model";
import { createPrompt } from "../host/prompt";
import type { ScoringLessonRequests, ScoringLessonTraits } from "../host/protocol";
import { bringIntoView, element } from "../ui/dom";
import { Toasts } from "../ui/toast";
import { ENGLISH } from "../ui/translator";
import { Player } from "./player";
import { WordsForm } from "./wordsForm";

/**
 * The parts that both kinds of lesson share: the title, the player that steps through it, and the
 * boxes for other words.
 */
export class Frame {
  readonly root = element("div", {
    class: "ww ww-lesson",
    role: "group",
    "aria-label": "Scoring lesson",
    tabindex: "0",
  });
  readonly title = element("div", { class: "ww-title" });
  readonly head = element("div", { class: "ww-lesson-head" }, this.title);
  readonly body = element("div", { class: "ww-lesson-body" });
  readonly player: Player;
  readonly kernel: Kernel<ScoringLessonRequests>;
  private readonly toasts = new Toasts();
  private readonly form = new WordsForm((words) => this.score(words));

  constructor(
    private readonly model: AnyModel<ScoringLessonTraits>,
    signal: AbortSignal,
    private readonly options: { stepMs: number; canStep: () => boolean },
  ) {
    this.kernel = new Kernel(ENGLISH, model, { show: (text) => this.report(text) }, signal);
    this.player = new Player(
      {
        current: () => model.get("step"),
        last: () => model.get("step_count"),
        goTo: (step) => save(model, "step", step),
      },
      options.stepMs,
    );
    this.head.append(
      element("small", { class: "ww-colour-key" }, "Green is drawn orange, and yellow blue"),
    );
    this.root.append(
      this.head,
      this.body,
      this.form.root,
      createPrompt("Click the lesson to step with the arrow keys", this.kernel.status.root),
      this.toasts.root,
    );
    this.root.addEventListener("keydown", (event) => this.onKey(event));
    signal.addEventListener("abort", () => this.player.pause());
  }

  /** Put a new pair of words in the boxes, and stop playing. */
  start(): void {
    this.form.show(this.model.get("_lesson"));
    this.player.pause();
  }

  /** Show an error beside the word boxes if they have the focus, and otherwise as a toast. */
  private report(text: string): void {
    if (this.form.root.matches(":focus-within")) this.form.say(text);
    else this.toasts.show(text);
  }

  /**
   * Ask Python for a lesson on these words. If it takes them, the focus leaves the boxes, so that
   * the arrow keys step again. A refusal leaves them to be mended.
   */
  private score(words: { guess: string; answer: string }): void {
    const onMade = (): void => {
      if (this.form.root.matches(":focus-within")) this.root.focus({ preventScroll: true });
    };
    this.kernel.move("words", words, { onMade, onRefused: () => bringIntoView(this.form.root) });
  }

  /** Pass a key to the player, unless it is a shortcut or is meant for a text box or a button. */
  private onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const isOwnKey =
      target.matches(".ww-words input") || (event.key === " " && target !== this.root);
    if (isOwnKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.options.canStep() && this.player.press(event.key)) event.preventDefault();
  }
}
