import type { LessonSnapshot } from "../host/protocol";
import { element } from "../ui/dom";

const PASSES = ["Pass 1: greens", "Pass 2: yellows and greys"];

/** A heading and sentences for the state after `count` steps. */
export function narrate(lesson: LessonSnapshot, count: number): [string, string[]] {
  const step = lesson.steps[count - 1];
  if (!step) {
    return ["Start", ["The pool holds the answer's letters. Each can colour only one tile."]];
  }
  return [
    `${PASSES[step.pass_number - 1]} · step ${count} of ${lesson.steps.length}`,
    [step.sentence],
  ];
}

/** The sentence that says how many tiles the naive scorer gets wrong for these words. */
export function naiveVerdict({ marks, naive }: LessonSnapshot): string {
  const wrong = marks.filter((mark, place) => mark !== naive[place]).length;
  const result = wrong ? `gets ${wrong} ${wrong === 1 ? "tile" : "tiles"} wrong` : "is right";
  return `The naive scorer (right place, else anywhere in the word) ${result} here.`;
}

/** Build the lines of the algorithm's code, marking those that run in step `count`. */
export function codeLines(lesson: LessonSnapshot, count: number): HTMLElement[] {
  const running = lesson.steps[count - 1]?.lines ?? lesson.opening_lines;
  return lesson.code.map((text, number) => {
    // Split just before a "#", so that the comment keeps it.
    const [code = "", comment] = text.split(/(?=#)/);
    const line = element(running.includes(number) ? "mark" : "div", {}, code);
    if (comment) line.append(element("i", {}, comment));
    return line;
  });
}
