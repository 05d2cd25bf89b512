import type { Lesson, Mark } from "../host/protocol";
import { element, repeatingButton } from "../ui/dom";
import { Tile } from "../ui/tile";
import { comparedTiles, labelledRow } from "./stage";

const NEXT_MARK = { absent: "present", present: "correct", correct: "absent" } as const;

/** The learner's own colouring of one guess. */
export class Quiz {
  readonly root = element("div");
  isChecked = false;
  private readonly marks: Mark[];

  constructor(private readonly lesson: Lesson) {
    this.marks = lesson.guess.map(() => "absent");
    const tiles = lesson.guess.map((label, place) => {
      const root = repeatingButton({ class: "ww-tile" }, () => {
        const mark = NEXT_MARK[this.marks[place] ?? "correct"];
        this.marks[place] = mark;
        tile.draw(label, mark);
      });
      const tile = new Tile(label, "absent", root);
      return root;
    });
    this.root.append(labelledRow("Yours", ...tiles));
  }

  check(): void {
    this.isChecked = true;
    this.root.replaceChildren(labelledRow("Yours", ...comparedTiles(this.lesson, this.marks)));
  }

  /** A headline, and the deciding step's sentence for each tile that the learner got wrong. */
  verdict(): [string, string[]] {
    const { steps } = this.lesson;
    const missed = steps.filter(({ mark, position }) => mark && mark !== this.marks[position]);
    const reasons = missed
      .sort((a, b) => a.position - b.position)
      .map((step) => `Tile ${step.position + 1}: ${step.sentence}`);
    const right = this.marks.length - missed.length;
    return missed.length
      ? [`${right} of ${this.marks.length} right`, reasons]
      : ["All right!", ["Step through it to see why, or try another."]];
  }
}
