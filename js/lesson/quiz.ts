import type { LessonSnapshot, Mark, QuizAttempt } from "../host/protocol";
import { element, repeatingButton } from "../ui/dom";
import { Tile } from "../ui/tile";
import { ENGLISH } from "../ui/translator";
import { comparedTiles, labelledRow } from "./stage";

const NEXT_MARK = { absent: "present", present: "correct", correct: "absent" } as const;

/**
 * A row of tiles that the learner colours by clicking, to be checked against the right colours. The
 * attempt is kept in the model, so it outlives a reload.
 */
export class Quiz {
  readonly root = element("div");
  private readonly tiles: Tile[];
  /** The row of clickable tiles, which is shown until the attempt is checked. */
  private readonly asking: HTMLElement;
  private marks: Mark[] = [];

  constructor(
    private readonly lesson: LessonSnapshot,
    onColour: (marks: Mark[]) => void,
  ) {
    this.tiles = lesson.guess.map((label, place) => {
      const colour = (): void =>
        onColour(this.marks.map((mark, at) => (at === place ? NEXT_MARK[mark] : mark)));
      return new Tile(ENGLISH, label, "absent", repeatingButton({ class: "ww-tile" }, colour));
    });
    this.asking = labelledRow("Yours", ...this.tiles.map((tile) => tile.root));
  }

  /** Show an attempt: as tiles to click or, once it is checked, with its wrong tiles flagged. */
  show({ marks, is_checked }: QuizAttempt): void {
    this.marks = this.tiles.map((_, place) => marks[place] ?? "absent");
    for (const [at, tile] of this.tiles.entries())
      tile.draw(tile.label, this.marks[at] ?? "absent");
    if (is_checked)
      this.root.replaceChildren(labelledRow("Yours", ...comparedTiles(this.lesson, this.marks)));
    else if (this.root.firstChild !== this.asking) this.root.replaceChildren(this.asking);
  }

  /** A headline, and the deciding step's sentence for each tile that the learner got wrong. */
  verdict(): [string, string[]] {
    const { steps } = this.lesson;
    const missed = steps.filter(({ mark, position }) => mark && mark !== this.marks[position]);
    const reasons = missed
      .sort((a, b) => a.position - b.position)
      .map((step) => `Tile ${step.position + 1}: ${step.sentence}`);
    const right = this.marks.length - missed.length;
    return [missed.length ? `${right} of ${this.marks.length} right` : "All correct!", reasons];
  }
}
