import type { LessonSnapshot, ScorerStep } from "../host/protocol";
import { element } from "../ui/dom";
import { createTile, Tile } from "../ui/tile";
import { ENGLISH } from "../ui/translator";
import { createStage, flagIfWrong, labelledRow, recolour } from "./stage";

/** Shows the answer, the right colours, and the colours that the learner's function has so far. */
export class OwnTiles {
  readonly root: HTMLElement;
  private readonly own: Tile[];
  private readonly indexes: HTMLElement[];

  constructor(private readonly lesson: LessonSnapshot) {
    this.own = lesson.guess.map((label) => new Tile(ENGLISH, label, "unchecked"));
    this.indexes = lesson.guess.map(() => element("span"));
    this.root = createStage(lesson);
    this.root.append(
      labelledRow(
        "Answer",
        ...lesson.answer.map((label) => createTile(ENGLISH, label, "unchecked")),
      ),
      labelledRow(
        "Right",
        ...lesson.guess.map((label, at) => createTile(ENGLISH, label, lesson.marks[at])),
      ),
      labelledRow("Yours", ...this.own.map((tile) => tile.root)),
      labelledRow("Index", ...this.indexes),
    );
  }

  /**
   * Show the function's colours at this step, and which tiles its index variables point at. A wrong
   * colour is flagged only where `isSettled`, since a later line may still mend it.
   */
  draw({ marks, pointers }: ScorerStep, isSettled: (tile: number) => boolean): void {
    for (const [place, tile] of this.own.entries()) {
      const mark = marks[place];
      recolour(tile, mark ?? "unchecked");
      delete tile.root.dataset.differs;
      if (mark && isSettled(place)) flagIfWrong(tile.root, mark, this.lesson.marks[place]);

      const names = Object.keys(pointers).filter((name) => pointers[name] === place);
      tile.root.toggleAttribute("data-current", names.length > 0);
      this.indexes[place]?.replaceChildren(
        names.length > 0 ? element("b", {}, `${names.join(", ")} = ${place}`) : `${place}`,
      );
    }
  }
}
