import type { Notice } from "../host/protocol";
import { element } from "./dom";

/** A note above the game that says how the player's file was read, and what was left out. */
export class FileNotice {
  readonly root = element("div", { class: "ww-file-notice", role: "note" });

  /** Show the notice, or hide it if it has nothing to say. */
  draw({ unplayable, reading }: Notice): void {
    const parts = [unplayable && element("b", {}, unplayable), reading].filter(Boolean);
    // Each scrolls when it is long, so the keyboard must be able to reach it.
    this.root.replaceChildren(...parts.map((part) => element("div", { tabindex: "0" }, part)));
    this.root.hidden = !unplayable && !reading;
  }
}
