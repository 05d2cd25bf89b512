import type { AnyModel } from "@anywidget/types";
import { onChange, save } from "../host/model";
import type { ScorerStep, ScorerSteps, ScoringLessonTraits } from "../host/protocol";
import { button, element, withCode } from "../ui/dom";
import { Frame } from "./frame";
import { Listings } from "./listings";
import { OwnTiles } from "./ownTiles";
import { Variables } from "./variables";

const STEP_MS = 1200;

/** Draws a learner's own function at the model's `step`: its lines, its marks and its variables. */
export class ScorerView {
  readonly root: HTMLElement;
  private readonly frame: Frame;
  private readonly scene = element("div");
  private readonly variables = new Variables();
  private readonly listings = new Listings();
  private readonly narration = element("div", { class: "ww-narration", "aria-live": "polite" });
  private readonly faultButton = button(
    { class: "ww-button ww-to-fault" },
    () => this.goToFault(),
    "Go to where it goes wrong",
  );
  private tiles!: OwnTiles;

  constructor(
    private readonly model: AnyModel<ScoringLessonTraits>,
    signal: AbortSignal,
  ) {
    this.frame = new Frame(model, signal, { stepMs: STEP_MS, canStep: () => true });
    this.root = this.frame.root;
    this.root.dataset.scorer = "";
    this.frame.head.append(this.faultButton);
    this.frame.body.append(
      element(
        "div",
        { class: "ww-scene" },
        this.scene,
        this.variables.root,
        this.frame.player.root,
      ),
      element("div", { class: "ww-commentary" }, this.listings.root, this.narration),
    );
    this.start();
    onChange(model, ["_run"], () => this.start(), signal);
    onChange(model, ["step"], () => this.draw(), signal);
  }

  private get run(): ScorerSteps {
    return this.model.get("_run");
  }

  /** Build the title and the tiles afresh, for a new run of the function. */
  private start(): void {
    const { name, fault } = this.run;
    this.frame.title.textContent = `How ${name} scores a guess`;
    this.faultButton.hidden = !fault;
    this.tiles = new OwnTiles(this.model.get("_lesson"));
    this.scene.replaceChildren(this.tiles.root);
    this.frame.start();
    this.draw();
  }

  /** Draw the tiles, the narration, the variables and the source for the current step. */
  private draw(): void {
    const { listings, steps, fault, verdict } = this.run;
    const last = steps.length - 1;
    const count = Math.min(this.model.get("step"), last);
    const step = steps[count] as ScorerStep;
    const isAtFault = count === fault?.step;
    const isJudged = fault?.tile != null && count >= fault.step;
    const isFinal = (tile: number): boolean => step.marks[tile] === steps[last]?.marks[tile];
    this.tiles.draw(step, (tile) => isJudged && (tile === fault.tile || isFinal(tile)));

    const heading = count ? `${step.place} · step ${count} of ${last}` : step.place;
    const sentences = isAtFault ? [verdict, ...fault.sentences] : [...step.sentences];
    if (count === last && !isAtFault) sentences.push(verdict);
    this.narration.toggleAttribute("data-fault", isAtFault);
    this.narration.replaceChildren(
      element("b", {}, heading),
      ...sentences.map((sentence) => element("p", {}, ...withCode(sentence))),
    );
    const before = steps[count - 1];
    this.variables.draw(step.variables, before?.listing === step.listing ? before.variables : []);
    this.listings.draw(listings, step, { isAtFault, showsNotRun: isAtFault || count === last });
    this.frame.player.draw();
  }

  /** Stop playing, and jump to the step at which the function goes wrong. */
  private goToFault(): void {
    this.frame.player.pause();
    save(this.model, "step", this.run.fault?.step ?? 0);
  }
}
