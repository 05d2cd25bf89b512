import type { AnyModel } from "@anywidget/types";

type Signal = Record<"connect" | "disconnect", (listener: () => void) => void>;
type Connection = Record<"statusChanged" | "connectionStatusChanged" | "disposed", Signal> & {
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
};

/** JupyterLab, Notebook 7 and Voilà share their kernel connection. Other hosts do not. */
export function jupyterKernel(model: AnyModel): Connection | undefined {
  return (model.widget_manager as { kernel?: Connection } | undefined)?.kernel;
}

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

export function onReconnect(model: AnyModel, callback: () => void, signal: AbortSignal): void {
  const kernel = jupyterKernel(model);
  if (!kernel?.connectionStatusChanged) return;
  const check = (): void => {
    if (kernel.connectionStatus === "connected") callback();
  };
  kernel.connectionStatusChanged.connect(check);
  signal.addEventListener("abort", () => kernel.connectionStatusChanged.disconnect(check));
}
