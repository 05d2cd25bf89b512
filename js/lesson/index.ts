import type { AnyModel } from "@anywidget/types";
import { mount } from "../host/mount";
import type { ScoringLessonTraits } from "../host/protocol";
import { RulesView } from "./rulesView";
import { ScorerView } from "./scorerView";
import "./lesson.css";
import "./scorer.css";

/**
 * The lesson's view: a `ScorerView` if there is a learner's function to show, and otherwise a
 * `RulesView`. The choice is made once, when the view is built.
 */
class LessonView {
  readonly root: HTMLElement;

  constructor(model: AnyModel<ScoringLessonTraits>, signal: AbortSignal) {
    const View = model.get("_run").steps.length > 0 ? ScorerView : RulesView;
    this.root = new View(model, signal).root;
  }
}

export default mount(LessonView);
