/** True once the focused control has been removed or disabled, and nothing else has taken focus. */
export function focusIsLost(): boolean {
  return document.activeElement?.matches('body, :disabled') ?? true;
}
