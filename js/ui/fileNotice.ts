import type { Notice } from "../host/protocol";
import { element } from "./dom";

/** What was read of the player's file, and what was left out. It stands above the game. */
export class FileNotice {
  readonly root = element("div", { class: "ww-file-notice", role: "note" });

  draw({ unplayable, reading }: Notice): void {
    const parts = [unplayable && element("b", {}, unplayable), reading].filter(Boolean);
    // Each scrolls when it is long, so the keyboard must be able to reach it.
    this.root.replaceChildren(...parts.map((part) => element("div", { tabindex: "0" }, part)));
    this.root.hidden = !unplayable && !reading;
  }
}
