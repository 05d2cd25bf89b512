import type { AnyModel } from "@anywidget/types";

/** Call back whenever one of these traits changes, until `signal` is aborted. */
export function onChange<Traits extends Record<string, unknown>>(
  model: AnyModel<Traits>,
  traits: (keyof Traits & string)[],
  callback: () => void,
  signal: AbortSignal,
): void {
  for (const trait of traits) {
    model.on(`change:${trait}`, callback);
    signal.addEventListener("abort", () => model.off(`change:${trait}`, callback));
  }
}

/** Write one of the traits that Python lets a view write. Returns whether it could be sent. */
export function save<Traits extends Record<string, unknown>, Name extends keyof Traits>(
  model: AnyModel<Traits>,
  name: Name,
  value: Traits[Name],
): boolean {
  model.set(name, value);
  try {
    model.save_changes();
    return true;
  } catch {
    return false; // the kernel has gone, but this view can still follow the trait
  }
}
