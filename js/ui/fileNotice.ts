import type { Notice } from "../host/protocol";
import { element } from "./dom";

/** What was read of the player's file, and what was left out. It stands above the game. */
export class FileNotice {
  // It scrolls when it is long, so the keyboard must be able to reach it.
  readonly root = element("div", { class: "ww-file-notice", role: "note", tabindex: "0" });

  draw({ unplayable, reading }: Notice): void {
    const parts = [unplayable && element("b", {}, unplayable), reading];
    this.root.replaceChildren(...parts.filter(Boolean).map((part) => element("div", {}, part)));
    this.root.hidden = !unplayable && !reading;
  }
}
