import type { AnyModel } from "@anywidget/types";
import { Kernel } from "../host/kernel";
import { onChange, save } from "../host/model";
import { createPrompt } from "../host/prompt";
import type { Lesson, ScoringLessonRequests, ScoringLessonTraits } from "../host/protocol";
import { toggle } from "../ui/controls";
import { bringIntoView, button, element } from "../ui/dom";
import { Toasts } from "../ui/toast";
import { codeLines, naiveVerdict, narrate } from "./narration";
import { Player } from "./player";
import { Quiz } from "./quiz";
import { Stage } from "./stage";
import { WordsForm } from "./wordsForm";

const QUESTION: [string, string[]] = [
  "Quiz",
  ["Colour the guess as Wordle would. Click a tile to change its colour."],
];

/** Draws the lesson at the model's `step`. Stepping needs no reply from Python. */
export class LessonView {
  readonly root = element("div", {
    class: "ww ww-lesson",
    role: "group",
    "aria-label": "Scoring lesson",
    tabindex: "0",
  });
  private readonly scene = element("div");
  private readonly narration = element("div", { class: "ww-narration", "aria-live": "polite" });
  private readonly code = element("div", { class: "ww-code" });
  private readonly toasts = new Toasts();
  private readonly form = new WordsForm((words) => this.score(words));
  private readonly naiveSwitch = toggle("Naive scorer", "", (on) => save(this.model, "naive", on));
  private readonly quizSwitch = toggle("Quiz", "", (on) =>
    this.kernel.move("quiz", { on }, { onRefused: () => this.draw() }),
  );
  private readonly quizButton = button({ class: "ww-button" }, () => this.advanceQuiz());
  private readonly retry = button({ class: "ww-button" }, () => this.askAgain(), "Try again");
  private readonly player = new Player({
    current: () => this.step,
    last: () => this.lesson.steps.length,
    goTo: (step) => save(this.model, "step", step),
  });
  private readonly kernel: Kernel<ScoringLessonRequests>;
  private stage!: Stage;
  private quiz: Quiz | null = null;

  constructor(
    private readonly model: AnyModel<ScoringLessonTraits>,
    signal: AbortSignal,
  ) {
    this.kernel = new Kernel(model, { show: (text) => this.report(text) }, signal);
    const title = element("div", { class: "ww-title" }, "How a guess is scored");
    const quizActions = element("div", { class: "ww-actions" }, this.retry, this.quizButton);
    this.root.append(
      element(
        "div",
        { class: "ww-lesson-head" },
        title,
        this.naiveSwitch.root,
        this.quizSwitch.root,
      ),
      element(
        "div",
        { class: "ww-lesson-body" },
        element("div", { class: "ww-scene" }, this.scene, this.player.root, quizActions),
        element("div", { class: "ww-commentary" }, this.narration, this.code),
      ),
      this.form.root,
      createPrompt("Click the lesson to step with the arrow keys", this.kernel.status.root),
      this.toasts.root,
    );
    this.root.addEventListener("keydown", (event) => this.onKey(event));
    this.start();
    onChange(model, ["_lesson", "quiz"], () => this.start(), signal);
    onChange(model, ["step", "naive", "_attempt"], () => this.draw(), signal);
    signal.addEventListener("abort", () => this.player.pause());
  }

  private get lesson(): Lesson {
    return this.model.get("_lesson");
  }

  private get isAsking(): boolean {
    return this.quiz !== null && !this.model.get("_attempt").is_checked;
  }

  private get step(): number {
    return this.isAsking ? 0 : Math.min(this.model.get("step"), this.lesson.steps.length);
  }

  private start(): void {
    if (this.scene.matches(":focus-within")) this.root.focus({ preventScroll: true });
    this.stage = new Stage(this.lesson);
    this.quiz = this.model.get("quiz")
      ? new Quiz(this.lesson, (marks) => save(this.model, "_attempt", { marks, is_checked: false }))
      : null;
    if (this.quiz) this.stage.root.append(this.quiz.root);
    this.scene.replaceChildren(this.stage.root);
    this.form.show(this.lesson);
    this.player.pause();
    this.draw();
  }

  private draw(): void {
    const { lesson, step, isAsking, quiz } = this;
    quiz?.show(this.model.get("_attempt"));
    const naive = this.model.get("naive") && !isAsking;
    this.stage.draw(lesson.steps.slice(0, step), { guess: !isAsking, naive });
    const verdict = step === lesson.steps.length ? quiz?.verdict() : undefined;
    const [heading, sentences] = isAsking ? QUESTION : (verdict ?? narrate(lesson, step));
    this.narration.replaceChildren(
      element("b", {}, heading),
      ...sentences.map((sentence) => element("p", {}, sentence)),
      element("small", {}, naive ? naiveVerdict(lesson) : ""),
    );
    this.code.replaceChildren(...codeLines(lesson, step));
    this.naiveSwitch.show(this.model.get("naive"));
    this.quizSwitch.show(quiz !== null);
    this.quizButton.hidden = quiz === null;
    this.quizButton.textContent = isAsking ? "Check" : "Another";
    this.quizButton.classList.toggle("ww-primary", isAsking);
    if (isAsking && this.root.querySelector(".ww-actions :focus")) this.quizButton.focus();
    this.retry.hidden = quiz === null || isAsking;
    this.player.root.hidden = isAsking;
    this.player.draw();
  }

  private advanceQuiz(): void {
    if (!this.isAsking) {
      this.kernel.move("another", {});
      return;
    }
    save(this.model, "_attempt", { ...this.model.get("_attempt"), is_checked: true });
    save(this.model, "step", this.lesson.steps.length);
  }

  /** A refusal of the words belongs beside their boxes. */
  private report(text: string): void {
    if (this.form.root.matches(":focus-within")) this.form.say(text);
    else this.toasts.show(text);
  }

  private askAgain(): void {
    save(this.model, "_attempt", { marks: [], is_checked: false });
  }

  /** The arrow keys step again once the words are taken. A refusal leaves them to be mended. */
  private score(words: { guess: string; answer: string }): void {
    const onMade = (): void => {
      if (this.form.root.matches(":focus-within")) this.root.focus({ preventScroll: true });
    };
    this.kernel.move("words", words, { onMade, onRefused: () => bringIntoView(this.form.root) });
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const isOwnKey =
      target.matches(".ww-words input") || (event.key === " " && target !== this.root);
    if (isOwnKey || this.isAsking || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.player.press(event.key)) event.preventDefault();
  }
}
