/**
 * Run the CSS animation that `[data-animation=name]` selects, from its start, and wait for it.
 * With reduced motion or in a hidden cell there is none, and the wait ends at once.
 */
export async function animate(target: HTMLElement, name: string, delayMs = 0): Promise<void> {
  if (!target.isConnected) return; // a view that is still being built shows no movement
  if (target.dataset.animation === name) {
    delete target.dataset.animation;
    target.getAnimations(); // flushes styles, so that the same animation can start over
  }
  target.style.animationDelay = `${delayMs}ms`;
  target.dataset.animation = name;
  // Let the caller start its other tiles first, so that styles are worked out once for them all.
  await Promise.resolve();
  if (target.dataset.animation !== name) return;
  const running = target.getAnimations().filter((each) => each instanceof CSSAnimation);
  const outcomes = await Promise.allSettled(running.map((each) => each.finished));
  const wasCancelled = outcomes.some((outcome) => outcome.status === "rejected");
  const wasReplaced = wasCancelled && target.getAnimations().length > 0;
  if (!wasReplaced) delete target.dataset.animation;
}
