/** `--color-leaf`, as `global.css` has it. */
export const BUILT_IN_COLOR = '#1f4d36';

/** `#rrggbb`, from a hexadecimal code as people type it. Anything else comes out as no such code. */
export function tidyColor(typed: string): string {
  const digits = typed.replace(/\s/g, '').replace(/^#|;$/g, '').toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export const isColor = (text: string): boolean => /^#[\da-f]{6}$/.test(text);
