/** Safari ends a composition before it reports the Enter that confirmed it, and gives that key this code. */
const COMPOSITION_KEY_CODE = 229;

interface KeyPress {
  key: string;
  keyCode: number;
  shiftKey: boolean;
  isComposing: boolean;
}

export function isSendKey({ key, keyCode, shiftKey, isComposing }: KeyPress): boolean {
  return key === 'Enter' && !shiftKey && !isComposing && keyCode !== COMPOSITION_KEY_CODE;
}
