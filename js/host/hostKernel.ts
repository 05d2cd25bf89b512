import type { AnyModel } from "@anywidget/types";

type Signal = Record<"connect" | "disconnect", (listener: () => void) => void>;
/** The parts of JupyterLab's kernel connection that are used here. */
type Connection = Record<"statusChanged" | "connectionStatusChanged" | "disposed", Signal> & {
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
};

/**
 * The host's connection to the kernel, or undefined if the host does not expose it. JupyterLab,
 * Notebook 7 and Voilà do.
 */
export function jupyterKernel(model: AnyModel): Connection | undefined {
  return (model.widget_manager as { kernel?: Connection } | undefined)?.kernel;
}

/** Call back when the kernel stops or restarts, on hosts that expose their connection. */
export function onKernelEnd(model: AnyModel, callback: () => void, signal: AbortSignal): void {
  const kernel = jupyterKernel(model);
  if (!kernel?.statusChanged) return;
  const check = (): void => {
    if (kernel.isDisposed || /restarting|terminating|dead/.test(kernel.status)) callback();
  };
  for (const event of [kernel.statusChanged, kernel.disposed]) {
    event.connect(check);
    signal.addEventListener("abort", () => event.disconnect(check));
  }
}

/** Call back when a broken connection is restored, on hosts that expose their connection. */
export function onReconnect(model: AnyModel, callback: () => void, signal: AbortSignal): void {
  const kernel = jupyterKernel(model);
  if (!kernel?.connectionStatusChanged) return;
  const check = (): void => {
    if (kernel.connectionStatus === "connected") callback();
  };
  kernel.connectionStatusChanged.connect(check);
  signal.addEventListener("abort", () => kernel.connectionStatusChanged.disconnect(check));
}
