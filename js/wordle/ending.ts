import type { ListProgress, Snapshot } from "../host/protocol";
import type { Ending } from "../play/result";
import { type Child, element } from "../ui/dom";
import type { Translator } from "../ui/translator";
import { wordResults } from "../ui/wordResults";

/** The title of the result panel, such as "Brilliant!" or "Not this time". */
function headline(
  t: Translator,
  { status, rows, max_guesses, answer_label }: Snapshot,
  isReplay: boolean,
): string {
  if (status === "lost") return t.phrase("Not this time");
  if (!answer_label) return t.phrase("Solved!"); // with hidden letters, most likely by a bot
  if (isReplay) return t.phrase("Solved on a replay");
  if (rows.length === max_guesses && rows.length > 1) return t.phrase("Just in time!");
  const praise = [
    t.phrase("First try!"),
    t.phrase("Brilliant!"),
    t.phrase("Well played!"),
    t.phrase("Nicely done!"),
  ];
  return praise[rows.length - 1] ?? t.phrase("Solved!");
}

/** The sentence that gives the answer, unless it is hidden, and how many guesses a win took. */
function sentenceOn(t: Translator, { status, rows, answer_label }: Snapshot): Child[] {
  if (!answer_label) {
    const found = t.plural("Found in {count} guess.", "Found in {count} guesses.", rows.length);
    return [status === "won" ? found : t.phrase("The answer is hidden.")];
  }
  const answer = element("b", { class: "ww-answer" }, answer_label);
  if (status !== "won") return t.richPhrase("The answer was {answer}.", { answer });
  return t.richPlural(
    "You found {answer} in {count} guess.",
    "You found {answer} in {count} guesses.",
    rows.length,
    { answer },
  );
}

/** What the result panel says of a finished game, with a spelling list's results at its end. */
export function endingOf(
  t: Translator,
  snapshot: Snapshot,
  list: ListProgress,
  isReplay: boolean,
): Ending {
  return {
    headline: headline(t, snapshot, isReplay),
    detail: [
      ...sentenceOn(t, snapshot),
      ...(list.caption ? wordResults(t, list.caption, list.results) : []),
    ],
    next: list.caption ? t.phrase("Start again") : list.count && t.phrase("Next word"),
    cost: list.caption && t.phrase("These results will be cleared."),
  };
}
