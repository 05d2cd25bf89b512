import type { AnyModel } from "@anywidget/types";
import { onChange, save } from "../host/model";
import type { LessonSnapshot, ScoringLessonTraits } from "../host/protocol";
import { toggle } from "../ui/controls";
import { button, element } from "../ui/dom";
import { Frame } from "./frame";
import { codeLines, naiveVerdict, narrate } from "./narration";
import { Quiz } from "./quiz";
import { Stage } from "./stage";

const STEP_MS = 2400;
const QUESTION: [string, string[]] = [
  "Quiz",
  ["Colour the guess as Wordle would. Click a tile to change its colour."],
];

/**
 * The lesson on the rules, which draws their scoring of a guess at the model's `step`, or a quiz on
 * it. Stepping needs no reply from Python.
 */
export class RulesView {
  readonly root: HTMLElement;
  private readonly frame: Frame;
  private readonly scene = element("div");
  private readonly narration = element("div", { class: "ww-narration", "aria-live": "polite" });
  private readonly code = element("div", { class: "ww-code" });
  private readonly naiveSwitch = toggle("Naive scorer", "", (on) => save(this.model, "naive", on));
  private readonly quizSwitch = toggle("Quiz", "", (on) =>
    this.frame.kernel.move("quiz", { on }, { onRefused: () => this.draw() }),
  );
  private readonly quizButton = button({ class: "ww-button" }, () => this.advanceQuiz());
  private readonly retry = button({ class: "ww-button" }, () => this.askAgain(), "Try again");
  private stage!: Stage;
  private quiz: Quiz | null = null;

  constructor(
    private readonly model: AnyModel<ScoringLessonTraits>,
    signal: AbortSignal,
  ) {
    this.frame = new Frame(model, signal, { stepMs: STEP_MS, canStep: () => !this.isAsking });
    this.root = this.frame.root;
    const quizActions = element("div", { class: "ww-actions" }, this.retry, this.quizButton);
    this.frame.title.textContent = "How a guess is scored";
    this.frame.head.append(this.naiveSwitch.root, this.quizSwitch.root);
    this.frame.body.append(
      element("div", { class: "ww-scene" }, this.scene, this.frame.player.root, quizActions),
      element("div", { class: "ww-commentary" }, this.narration, this.code),
    );
    this.start();
    onChange(model, ["_lesson", "quiz"], () => this.start(), signal);
    onChange(model, ["step", "naive", "_attempt"], () => this.draw(), signal);
  }

  private get lesson(): LessonSnapshot {
    return this.model.get("_lesson");
  }

  /** Whether a quiz is waiting for the learner's answer. */
  private get isAsking(): boolean {
    return this.quiz !== null && !this.model.get("_attempt").is_checked;
  }

  /** The step to draw. It is 0 while a quiz is waiting, so that nothing is given away. */
  private get step(): number {
    return this.isAsking ? 0 : Math.min(this.model.get("step"), this.lesson.steps.length);
  }

  /** Build the tiles afresh, for new words or when the quiz is turned on or off. */
  private start(): void {
    if (this.scene.matches(":focus-within")) this.root.focus({ preventScroll: true });
    this.stage = new Stage(this.lesson);
    this.quiz = this.model.get("quiz")
      ? new Quiz(this.lesson, (marks) => save(this.model, "_attempt", { marks, is_checked: false }))
      : null;
    if (this.quiz) this.stage.root.append(this.quiz.root);
    this.scene.replaceChildren(this.stage.root);
    this.frame.start();
    this.draw();
  }

  /** Draw the tiles, the narration, the code and the controls for the current step. */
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
    this.code.hidden = lesson.code.length === 0;
    this.root.toggleAttribute("data-no-code", lesson.code.length === 0);
    this.code.replaceChildren(...codeLines(lesson, step));
    this.naiveSwitch.show(this.model.get("naive"));
    this.quizSwitch.show(quiz !== null);
    this.quizButton.hidden = quiz === null;
    this.quizButton.textContent = isAsking ? "Check" : "Another";
    this.quizButton.classList.toggle("ww-primary", isAsking);
    if (isAsking && this.root.querySelector(".ww-actions :focus")) this.quizButton.focus();
    this.retry.hidden = quiz === null || isAsking;
    this.frame.player.root.hidden = isAsking;
    this.frame.player.draw();
  }

  /** Check the learner's answer or, if it has been checked, ask Python for another question. */
  private advanceQuiz(): void {
    if (!this.isAsking) {
      this.frame.kernel.move("another", {});
      return;
    }
    save(this.model, "_attempt", { ...this.model.get("_attempt"), is_checked: true });
    save(this.model, "step", this.lesson.steps.length);
  }

  /** Clear the learner's answer, so that they can try the same question again. */
  private askAgain(): void {
    save(this.model, "_attempt", { marks: [], is_checked: false });
  }
}
