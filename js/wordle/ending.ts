import type { ListProgress, Snapshot } from "../host/protocol";
import type { Ending } from "../play/result";
import { type Child, element } from "../ui/dom";
import { wordResults } from "../ui/wordResults";

const PRAISE = ["First try!", "Brilliant!", "Well played!", "Nicely done!", "Solved!"];

function headline(
  { status, rows, max_guesses, answer_label }: Snapshot,
  isReplay: boolean,
): string {
  if (status === "lost") return "Not this time";
  if (!answer_label) return "Solved!"; // with hidden letters, most likely by a bot
  if (isReplay) return "Solved on a replay";
  const wasLastChance = rows.length === max_guesses && rows.length > 1;
  return wasLastChance ? "Just in time!" : (PRAISE[rows.length - 1] ?? "Solved!");
}

function sentenceOn({ status, rows, answer_label }: Snapshot): Child[] {
  const guesses = `${rows.length} guess${rows.length === 1 ? "" : "es"}`;
  if (!answer_label) return [status === "won" ? `Found in ${guesses}.` : "The answer is hidden."];
  const word = element("b", { class: "ww-answer" }, answer_label);
  return status === "won"
    ? ["You found ", word, ` in ${guesses}.`]
    : ["The answer was ", word, "."];
}

export function endingOf(snapshot: Snapshot, list: ListProgress, isReplay: boolean): Ending {
  return {
    headline: headline(snapshot, isReplay),
    detail: [
      ...sentenceOn(snapshot),
      ...(list.caption ? wordResults(list.caption, list.results) : []),
    ],
    next: list.caption ? "Start again" : list.count && "Next word",
    cost: list.caption && "These results will be cleared.",
  };
}
