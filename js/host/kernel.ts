import type { AnyModel } from "@anywidget/types";
import { element, LiveText, uniqueId } from "../ui/dom";
import type { Toasts } from "../ui/toast";
import type { Translator } from "../ui/translator";
import { jupyterKernel, onKernelEnd, onReconnect } from "./hostKernel";
import { save } from "./model";

type Requests = {
  moves: Record<string, object>;
  questions: Record<string, { fields: object; result: unknown }>;
};
export type Reply<Result> = { result: Result; error?: never } | { result?: never; error: string };
type Message = Reply<unknown> & { id: string | null };
type Pending = { id: string; fields: object; onReply: (reply: Reply<unknown>) => void };

const FIRST_REPEAT_MS = 5000;
const WORTH_A_MENTION_MS = 600;
const WORTH_ADVICE_MS = 8000;

/** Requests to Python. Each is answered under its id, so only the view that asked reacts. */
export class Kernel<Api extends Requests> {
  /** Says so when Python is slow or gone, and is otherwise empty. */
  readonly status = new LiveText(element("span", { class: "ww-connection", role: "status" }));
  private readonly disconnected = this.t.phrase(
    "Python has stopped or restarted. Run this cell again.",
  );
  private readonly pending = new Map<string, Pending>();
  private timers: number[] = [];
  private repeater: number | undefined;
  private hasEnded = false;

  constructor(
    private readonly t: Translator,
    private readonly model: AnyModel,
    private readonly toasts: Pick<Toasts, "show">,
    signal: AbortSignal,
  ) {
    const route = (reply: Message): void => this.route(reply);
    model.on("msg:custom", route);
    onKernelEnd(model, () => this.end(), signal);
    onReconnect(model, () => this.recover(), signal);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", route);
      this.say("");
      clearTimeout(this.repeater);
    });
  }

  /** A move's effect arrives as a change of traits. Its refusal is shown as a toast. */
  move<Type extends keyof Api["moves"] & string>(
    type: Type,
    fields: Api["moves"][Type],
    { onMade, onRefused }: { onMade?: () => void; onRefused?: () => void } = {},
  ): void {
    this.request(type, fields, ({ error }) => {
      if (error === undefined) this.announceMove();
      else this.toasts.show(error);
      (error === undefined ? onMade : onRefused)?.();
    });
  }

  ask<Type extends keyof Api["questions"] & string>(
    type: Type,
    fields: Api["questions"][Type]["fields"],
    onReply: (reply: Reply<Api["questions"][Type]["result"]>) => void,
  ): void {
    this.request(type, fields, onReply);
  }

  /** A setting that Python cannot hear of is refused, since it would not be remembered. */
  choose(name: string, value: unknown, onRefused: () => void): void {
    const before = this.model.get(name);
    if (!this.hasEnded && save(this.model, name, value)) return;
    this.model.set(name, before);
    this.end();
    this.toasts.show(this.disconnected);
    onRefused();
  }

  isWaiting(): boolean {
    return this.pending.size > 0;
  }

  isWaitingFor(type: keyof Api["moves"] & string, fields: object): boolean {
    return JSON.stringify(this.pending.get(type)?.fields) === JSON.stringify(fields);
  }

  /**
   * marimo re-runs the cells that use a widget only when its view writes a trait. In Jupyter
   * the extra message would only delay the flip.
   */
  announceMove(): void {
    if (!jupyterKernel(this.model)) save(this.model, "_last_move", uniqueId());
  }

  /** A new request of a type makes the reply to the one before it moot. */
  private request(type: string, fields: object, onReply: Pending["onReply"]): void {
    const id = uniqueId();
    if (this.pending.size === 0) this.startWaiting();
    this.pending.set(type, { id, fields, onReply });
    this.repeatAfter(FIRST_REPEAT_MS);
    this.send({ type, id, ...fields });
  }

  /** A broken connection loses messages both ways. Python carries out a repeat only once. */
  private repeat(): void {
    for (const [type, { id, fields }] of [...this.pending])
      this.send({ type, id, ...fields, is_repeat: true });
  }

  /** Not every host tells of a break. A busy kernel keeps each repeat, so they grow rarer. */
  private repeatAfter(ms: number): void {
    clearTimeout(this.repeater);
    this.repeater = setTimeout(() => {
      this.repeatAfter(Math.min(2 * ms, 60_000));
      this.repeat();
    }, ms);
  }

  private recover(): void {
    if (this.hasEnded) return;
    this.repeat();
    this.request("refresh", {}, () => {});
  }

  private send(message: object): void {
    try {
      if (!this.hasEnded) this.model.send(message);
    } catch {
      this.hasEnded = true;
    }
    if (this.hasEnded) this.end();
  }

  private route(reply: Message): void {
    // An error after a trait was written answers no request.
    if (reply?.id == null && reply.error) this.toasts.show(reply.error);
    const [type, request] = [...this.pending].find(([, { id }]) => id === reply?.id) ?? [];
    if (!type || !request) return;
    this.pending.delete(type);
    if (this.pending.size === 0) {
      this.say(this.hasEnded ? this.disconnected : "");
      clearTimeout(this.repeater);
    }
    request.onReply(reply);
  }

  private end(): void {
    this.hasEnded = true;
    this.say(this.disconnected);
    for (const { id } of [...this.pending.values()]) this.route({ id, error: this.disconnected });
  }

  private say(text: string): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.status.set(text);
  }

  private startWaiting(): void {
    const waiting = this.t.phrase("Waiting for Python…");
    const advice = this.t.phrase("If it is not busy, run this cell again.");
    this.timers = [
      setTimeout(() => this.status.set(waiting), WORTH_A_MENTION_MS),
      setTimeout(() => this.status.set(`${waiting} ${advice}`), WORTH_ADVICE_MS),
    ];
  }
}
