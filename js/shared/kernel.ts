import type { AnyModel } from "@anywidget/types";
import { uniqueId } from "./dom";

type Listenable = Pick<AnyModel, "on" | "off">;
export type Reply<Result = unknown> = { id: string; error?: string; result?: Result };

const DISCONNECTED = "Python is not connected. Run this cell again.";

export function onChange(
  model: Listenable,
  traits: string[],
  callback: () => void,
  signal: AbortSignal,
): void {
  for (const trait of traits) {
    model.on(`change:${trait}`, callback);
    signal.addEventListener("abort", () => model.off(`change:${trait}`, callback));
  }
}

/** Write one of the traits that Python lets a view write. */
export function save<Traits extends Record<string, unknown>, Name extends keyof Traits>(
  model: AnyModel<Traits>,
  name: Name,
  value: Traits[Name],
): void {
  model.set(name, value);
  model.save_changes();
}

/**
 * Requests to Python. One that changes the state is answered by the new state alone; an error or
 * a result comes back under the request's id, so only the view that asked reacts to it.
 */
export class Kernel {
  private readonly latest = new Map<string, { id: string; onReply: (reply: Reply) => void }>();

  constructor(
    private readonly model: Listenable & Pick<AnyModel, "send">,
    signal: AbortSignal,
  ) {
    const route = (reply: Reply): void => {
      for (const { id, onReply } of this.latest.values()) if (id === reply.id) onReply(reply);
    };
    model.on("msg:custom", route);
    signal.addEventListener("abort", () => model.off("msg:custom", route));
  }

  /** A new request of a type makes the reply to the one before it moot. */
  request<Result>(type: string, fields: object, onReply: (reply: Reply<Result>) => void): void {
    const id = uniqueId();
    this.latest.set(type, { id, onReply: onReply as (reply: Reply) => void });
    try {
      this.model.send({ type, id, ...fields });
    } catch {
      onReply({ id, error: DISCONNECTED });
    }
  }
}
