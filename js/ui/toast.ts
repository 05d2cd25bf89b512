import { element } from "./dom";

const MOST_AT_ONCE = 3;

/** Short messages that fade in and out. Each is a new element, so a repeat shows again. */
export class Toasts {
  readonly root = element("div", { class: "ww-toasts", role: "status", "aria-atomic": "false" });

  /** Show a message above the others, and drop the oldest if there are too many. */
  show(message: string): void {
    const toast = element("div", { class: "ww-toast" }, message);
    toast.style.animationDuration = `${1500 + 30 * message.length}ms`; // time to read it
    for (const event of ["animationend", "animationcancel"]) {
      toast.addEventListener(event, () => toast.remove());
    }
    this.root.prepend(toast);
    this.root.children[MOST_AT_ONCE]?.remove();
  }
}
