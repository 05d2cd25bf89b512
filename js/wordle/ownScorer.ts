import type { Board } from "../board/board";
import type { ScorerNotes } from "../host/protocol";
import { element, withCode } from "../ui/dom";

/** Shows what a learner's own scorer did: a note under the board, and a flag on each wrong tile. */
export class OwnScorer {
  readonly root = element("div", { class: "ww-scorer", role: "status" });
  private note = "";

  /** Flag the wrong tiles and show the note. `wrong` has the tiles' indexes for each row. */
  draw({ wrong, note }: ScorerNotes, board: Board): void {
    for (const [row, places] of wrong.entries()) {
      for (const [place, tile] of board.rows[row]?.tiles.entries() ?? [])
        tile.root.toggleAttribute("data-wrong", places.includes(place));
    }
    if (note === this.note) return;
    this.note = note;
    this.root.replaceChildren(...withCode(note));
  }
}
