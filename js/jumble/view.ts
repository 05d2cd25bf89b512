import type { AnyModel } from "@anywidget/types";
import { lookSettings, SettingsPanel } from "../board/settings";
import { Kernel } from "../host/kernel";
import { onChange, save } from "../host/model";
import { createPrompt } from "../host/prompt";
import type {
  EndedRound,
  JumbleRequests,
  JumbleSnapshot,
  JumbleSummary,
  JumbleTraits,
} from "../host/protocol";
import type { Look } from "../host/theme";
import { Dialog } from "../ui/dialog";
import { button, element, LiveText, stepAlong } from "../ui/dom";
import { FileNotice } from "../ui/fileNotice";
import { GEAR, icon, iconButton, MUTED, SOUND } from "../ui/icons";
import { share } from "../ui/share";
import { Toasts } from "../ui/toast";
import type { Translator } from "../ui/translator";
import { wordResults } from "../ui/wordResults";
import { Clock } from "./clock";
import { Rack } from "./rack";
import { Sounds } from "./sounds";

type Moves = JumbleRequests["moves"];

/** The sentence that says how a round ended, and what it won or cost. */
function announcement(t: Translator, { outcome, word, points }: EndedRound): string {
  if (outcome === "solved") return t.phrase("You got it! +{points}", { points });
  if (outcome === "skipped") return t.phrase("It was {word}.", { word });
  return t.phrase("Time is up! It was {word}. −{points}", { word, points: -points });
}

/**
 * The view of the Jumble, in which the player swaps tiles to unscramble a word. When a round ends,
 * Python deals the next puzzle at once, but the view pauses on the ending before it shows that.
 */
export class JumbleView {
  readonly root = element("div", {
    class: "ww ww-jumble",
    role: "group",
    "aria-label": "Jumble",
    tabindex: "-1",
  });
  private readonly score = element("div", { class: "ww-score" });
  private readonly count = element("span", { class: "ww-badge" });
  private readonly clue = new LiveText(
    element("div", { class: "ww-clue", dir: "auto", "aria-live": "polite" }),
  );
  private readonly message = new LiveText(element("div", { class: "ww-message", role: "status" }));
  private readonly hint = button({ class: "ww-button" }, () => this.move("hint", {}));
  private readonly skip = button(
    { class: "ww-button" },
    () => this.move("skip", {}),
    this.t.phrase("Skip"),
  );
  private readonly mute = iconButton(SOUND, this.t.phrase("Mute"), () =>
    save(this.model, "sound", !this.model.get("sound")),
  );
  private readonly spoken = new LiveText(
    element("div", { class: "ww-spoken", "aria-live": "polite" }),
  );
  private readonly notice = new FileNotice();
  private readonly game = element("div", { class: "ww-game" });
  private readonly result = element("div", {
    class: "ww-result",
    role: "group",
    "aria-label": this.t.phrase("Result"),
    tabindex: "-1",
    hidden: "",
  });
  private readonly dialog = new Dialog(this.t, this.game, () => this.focus());
  private readonly toasts = new Toasts();
  private readonly clock = new Clock(this.t);
  private readonly rack = new Rack(this.t, {
    onSelect: () => this.move("start", {}),
    onSwap: (...pair) => this.move("swap", { first: Math.min(...pair), second: Math.max(...pair) }),
  });
  private readonly kernel: Kernel<JumbleRequests>;
  private readonly sounds: Sounds;
  private readonly settings: SettingsPanel;
  private round: number;
  /** The last round whose ending has been dealt with, so that none is shown twice. */
  private endedRound: number | undefined;
  /** The timer that runs while an ending is on show, and is otherwise undefined. */
  private pause: number | undefined;

  constructor(
    private readonly model: AnyModel<JumbleTraits>,
    signal: AbortSignal,
    private readonly t: Translator,
  ) {
    this.kernel = new Kernel(t, model, this.toasts, signal);
    this.sounds = new Sounds(this.root, () => model.get("sound"), signal);
    const look = lookSettings(t, model as AnyModel as AnyModel<Look>, this.kernel, signal);
    this.settings = new SettingsPanel(t, this.dialog, this.kernel, look);
    const gear = iconButton(GEAR, t.phrase("Settings"), () => this.settings.open());
    const title = element("div", { class: "ww-title" }, element("span", {}, "Jumble"), this.count);
    this.game.append(
      element(
        "div",
        { class: "ww-header" },
        this.score,
        title,
        element("div", {}, this.mute, gear),
      ),
      this.notice.root,
      this.clock.root,
      this.message.root,
      this.rack.root,
      this.clue.root,
      element("div", { class: "ww-actions" }, this.hint, this.skip),
      ...(this.snapshot.rounds ? [this.result] : []),
      createPrompt(t.phrase("Click a tile, or Tab to one"), this.kernel.status.root),
    );
    this.root.append(this.game, this.dialog.root, this.toasts.root, this.spoken.root);
    this.keepKeysOnTheRack();
    this.round = this.snapshot.round;
    this.endedRound = this.snapshot.ending?.round;
    this.notice.draw(this.snapshot.notice);
    this.update();
    this.drawMute();
    // The snapshot's time is from the last move, which may be long before this view.
    if (this.snapshot.clock.left != null) {
      this.kernel.ask("clock", {}, ({ result }) => result && this.clock.set(result));
    }
    onChange(model, ["_jumble"], () => this.update(), signal);
    onChange(model, ["sound"], () => this.drawMute(), signal);
    signal.addEventListener("abort", () => {
      this.clock.stop();
      clearTimeout(this.pause);
    });
  }

  /** Carry over the focus and open settings from the view in another language. */
  takeOver(previous: this): void {
    if (!previous.root.matches(":focus-within")) return;
    this.focus();
    this.settings.takeOver(previous.settings);
  }

  /** Focus the tiles, or the summary once the game is over. */
  private focus(): void {
    if (this.result.hidden) this.rack.focus();
    else this.result.focus({ preventScroll: true });
  }

  private get snapshot(): JumbleSnapshot {
    return this.model.get("_jumble");
  }

  /**
   * Return the focus to the tiles after a click anywhere, or a left or right arrow. Space then
   * picks a tile, and does not buy a second hint.
   */
  private keepKeysOnTheRack(): void {
    this.root.addEventListener("click", ({ detail }) => {
      if (detail > 0 && this.result.hidden && !this.dialog.isOpen) this.rack.focus();
    });
    this.root.addEventListener("keydown", (event) => {
      if (!this.result.hidden || this.dialog.isOpen) return;
      if (event.defaultPrevented || !stepAlong(this.root, event.key) || event.altKey) return;
      event.preventDefault();
      this.rack.focus();
    });
  }

  /** Draw the latest snapshot: the score, the clock, and a round's ending or the current puzzle. */
  private update(): void {
    const { round, ending, score, clock } = this.snapshot;
    const hasEnded = ending != null && ending.round !== this.endedRound;
    // A move that waits for a busy kernel was made in time, so Python will take this back.
    if (hasEnded && ending.outcome === "timeout" && this.kernel.isWaiting()) return;
    this.score.replaceChildren(this.t.phrase("Score"), "\u00a0", element("b", {}, `${score}`));
    // The notice changes only between rounds, or it would move the tiles in the middle of a swap.
    if (hasEnded) this.notice.draw(this.snapshot.notice);
    this.clock.set(clock);
    if (hasEnded) this.showEnding(ending);
    else if (this.pause === undefined) this.showPuzzle();
    this.round = round;
    this.endedRound = ending?.round;
  }

  /** Show a round's answer and outcome, with its sound, and then the next puzzle after a pause. */
  private showEnding(ending: EndedRound): void {
    const { outcome } = ending;
    if (this.rack.show(ending, outcome === "solved" ? "correct" : "absent"))
      this.sounds.play("click");
    if (outcome === "solved") this.rack.bounce();
    if (outcome === "timeout") {
      this.clock.set({ ...this.snapshot.clock, left: 0 });
      this.kernel.announceMove(); // the score changed, with no request
    }
    if (outcome !== "skipped") this.sounds.play(outcome);
    this.say(ending.clue, announcement(this.t, ending), outcome);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.showPuzzle(), this.snapshot.pause * 1000);
  }

  /** Show the current puzzle, or the summary if the game is over. */
  private showPuzzle(): void {
    const { snapshot } = this;
    this.pause = undefined;
    const { round: number, rounds: size } = snapshot;
    this.count.textContent = size ? this.t.phrase("{number} of {size}", { number, size }) : "";
    const hadFocus = this.game.matches(":focus-within");
    this.result.hidden = !snapshot.summary;
    this.root.dataset.status = snapshot.summary ? "over" : "playing";
    if (snapshot.summary) {
      this.showSummary(snapshot.summary);
      // The tiles and buttons are hidden now, and would hand the keys to the notebook.
      if (hadFocus) this.result.focus({ preventScroll: true });
      return;
    }
    if (snapshot.clock.left == null) this.clock.set(snapshot.clock);
    if (this.rack.show(snapshot)) this.sounds.play("click");
    const letters = snapshot.order.map((tile) => snapshot.tiles[tile]).join(", ");
    this.spoken.set(this.t.phrase("Letters: {letters}", { letters }));
    this.hint.textContent = this.t.phrase("Hint (−{cost})", { cost: snapshot.hint_cost });
    const task = this.t.phrase("Pick two tiles to swap them.");
    const warning = this.t.phrase("That starts the clock.");
    const isWaiting = snapshot.clock.seconds != null && snapshot.clock.left == null;
    if (snapshot.is_another_word)
      this.say(snapshot.clue, this.t.phrase("That is a word, but not the one!"), "near");
    else this.say(snapshot.clue, isWaiting ? `${task} ${warning}` : task);
  }

  /** Show the final score and how each word went, with a button to share them. */
  private showSummary({ caption, results, share: text }: JumbleSummary): void {
    const onShare = (): void => void share(this.t, text, this.toasts, this.dialog);
    this.result.replaceChildren(
      ...wordResults(this.t, caption, results),
      element(
        "div",
        { class: "ww-actions" },
        button({ class: "ww-button ww-primary" }, onShare, this.t.phrase("Share")),
      ),
    );
    this.spoken.set(caption);
    this.say("", this.t.phrase("Final score: {score}", { score: this.snapshot.score }), "over");
  }

  /**
   * Show a clue and a message, which `outcome` styles. Any outcome but "near", which is a word that
   * is not the answer, means that the round is over, and disables Hint and Skip.
   */
  private say(clue: string, message: string, outcome = ""): void {
    this.clue.set(clue);
    this.message.set(message);
    this.message.root.dataset.outcome = outcome;
    this.hint.ariaDisabled = this.skip.ariaDisabled = `${outcome !== "" && outcome !== "near"}`;
  }

  /** Send a move in the current round to Python, unless it is on its way or the round is over. */
  private move<Type extends keyof Moves>(type: Type, fields: Omit<Moves[Type], "round">): void {
    const request = { round: this.round, ...fields } as Moves[Type];
    // Someone who sees no response tries again. That must not buy two hints, or undo a swap.
    if (this.pause !== undefined || this.kernel.isWaitingFor(type, request)) return;
    if (this.snapshot.summary && !this.kernel.isWaiting()) return;
    const ms_left = this.clock.msLeft();
    // Tell Python the time on this clock, so that a move that waits for a busy kernel still counts.
    if (ms_left) this.kernel.ask("in_time", { round: this.round, ms_left }, () => {});
    const update = (): void => this.update();
    this.kernel.move(type, request, { onMade: ms_left ? update : undefined, onRefused: update });
  }

  private drawMute(): void {
    const isOn = this.model.get("sound");
    this.mute.ariaPressed = `${!isOn}`;
    this.mute.replaceChildren(icon(isOn ? SOUND : MUTED));
  }
}
