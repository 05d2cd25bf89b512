import type { AnyModel } from "@anywidget/types";
import { element, LiveText, uniqueId } from "../ui/dom";
import type { Toasts } from "../ui/toast";
import type { Translator } from "../ui/translator";
import { jupyterKernel, onKernelEnd, onReconnect } from "./hostKernel";
import { save } from "./model";

/**
 * The requests that a widget takes: moves, which change its state, and questions, which return a
 * result. protocol.ts lists them for each widget.
 */
type Requests = {
  moves: Record<string, object>;
  questions: Record<string, { fields: object; result: unknown }>;
};
/** Python's answer to a request: a result, or an error message for the player. */
export type Reply<Result> = { result: Result; error?: never } | { result?: never; error: string };
type Message = Reply<unknown> & { id: string | null };
/** A request that has been sent, and has had no reply yet. */
type Pending = { id: string; fields: object; onReply: (reply: Reply<unknown>) => void };

const FIRST_REPEAT_MS = 5000;
/** How long a reply may take before the status line says that the view is waiting. */
const WORTH_A_MENTION_MS = 600;
/** How long a reply may take before the status line also says what to do. */
const WORTH_ADVICE_MS = 8000;

/**
 * Sends requests to Python, and passes each reply to its callback. A reply carries its request's
 * id, so only the view that asked reacts. A request is sent again until it is answered, or fails
 * once the kernel is known to have gone.
 */
export class Kernel<Api extends Requests> {
  /** A line of text that says when Python is slow or gone, and is otherwise empty. */
  readonly status = new LiveText(element("span", { class: "ww-connection", role: "status" }));
  private readonly disconnected = this.t.phrase(
    "Python has stopped or restarted. Run this cell again.",
  );
  /** The newest unanswered request of each type, by type. */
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

  /**
   * Ask Python to make a move. Its effect arrives as a change of traits, and a refusal is shown as
   * a toast.
   */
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

  /** Ask Python a question, and pass its result or its error to `onReply`. */
  ask<Type extends keyof Api["questions"] & string>(
    type: Type,
    fields: Api["questions"][Type]["fields"],
    onReply: (reply: Reply<Api["questions"][Type]["result"]>) => void,
  ): void {
    this.request(type, fields, onReply);
  }

  /**
   * Save a setting by writing its trait. If Python has gone, the setting would not be remembered,
   * so the old value is put back, the player is told, and `onRefused` is called.
   */
  choose(name: string, value: unknown, onRefused: () => void): void {
    const before = this.model.get(name);
    if (!this.hasEnded && save(this.model, name, value)) return;
    this.model.set(name, before);
    this.end();
    this.toasts.show(this.disconnected);
    onRefused();
  }

  /** Whether any request is still unanswered. */
  isWaiting(): boolean {
    return this.pending.size > 0;
  }

  /** Whether this very move, with the same fields, has been sent and is still unanswered. */
  isWaitingFor(type: keyof Api["moves"] & string, fields: object): boolean {
    return JSON.stringify(this.pending.get(type)?.fields) === JSON.stringify(fields);
  }

  /**
   * Make marimo re-run the cells that use this widget, which it does only when a view writes a
   * trait. In Jupyter nothing is sent, since the extra message would only delay the flip.
   */
  announceMove(): void {
    if (!jupyterKernel(this.model)) save(this.model, "_last_move", uniqueId());
  }

  /** Send a request and wait for its reply. The reply to an earlier one of its type is ignored. */
  private request(type: string, fields: object, onReply: Pending["onReply"]): void {
    const id = uniqueId();
    if (this.pending.size === 0) this.startWaiting();
    this.pending.set(type, { id, fields, onReply });
    this.repeatAfter(FIRST_REPEAT_MS);
    this.send({ type, id, ...fields });
  }

  /**
   * Send every unanswered request again, since a broken connection loses messages both ways. Python
   * carries out a repeated request only once.
   */
  private repeat(): void {
    for (const [type, { id, fields }] of [...this.pending])
      this.send({ type, id, ...fields, is_repeat: true });
  }

  /**
   * Repeat the unanswered requests after `ms`, and then at doubling intervals of up to a minute.
   * Not every host reports a broken connection, hence the timer. The intervals grow because a busy
   * kernel queues every repeat.
   */
  private repeatAfter(ms: number): void {
    clearTimeout(this.repeater);
    this.repeater = setTimeout(() => {
      this.repeatAfter(Math.min(2 * ms, 60_000));
      this.repeat();
    }, ms);
  }

  /** Catch up after a reconnection: repeat the requests, and ask for the whole state again. */
  private recover(): void {
    if (this.hasEnded) return;
    this.repeat();
    this.request("refresh", {}, () => {});
  }

  /** Send a message or, if the kernel has gone, fail every unanswered request. */
  private send(message: object): void {
    try {
      if (!this.hasEnded) this.model.send(message);
    } catch {
      this.hasEnded = true;
    }
    if (this.hasEnded) this.end();
  }

  /** Pass a reply to the callback of its request, if this view is waiting for it. */
  private route(reply: Message): void {
    // An error with no id comes from writing a trait, and not from a request.
    if (reply?.id == null && reply?.error) this.toasts.show(reply.error);
    const [type, request] = [...this.pending].find(([, { id }]) => id === reply?.id) ?? [];
    if (!type || !request) return;
    this.pending.delete(type);
    if (this.pending.size === 0) {
      this.say(this.hasEnded ? this.disconnected : "");
      clearTimeout(this.repeater);
    }
    request.onReply(reply);
  }

  /** Record that the kernel has gone, say so, and fail every unanswered request. */
  private end(): void {
    this.hasEnded = true;
    this.say(this.disconnected);
    for (const { id } of [...this.pending.values()]) this.route({ id, error: this.disconnected });
  }

  /** Set the status line, and cancel any message that was due to appear in it. */
  private say(text: string): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.status.set(text);
  }

  /** Start the timers that tell the player when a reply is slow to come. */
  private startWaiting(): void {
    const waiting = this.t.phrase("Waiting for Python…");
    const advice = this.t.phrase("If it is not busy, run this cell again.");
    this.timers = [
      setTimeout(() => this.status.set(waiting), WORTH_A_MENTION_MS),
      setTimeout(() => this.status.set(`${waiting} ${advice}`), WORTH_ADVICE_MS),
    ];
  }
}
