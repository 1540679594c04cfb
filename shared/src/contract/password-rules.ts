export const PASSWORD_LENGTH = { min: 6, max: 16 } as const;

const RULES = [
  ['tooShort', (password: string): boolean => Array.from(password).length >= PASSWORD_LENGTH.min],
  ['tooLong', (password: string): boolean => Array.from(password).length <= PASSWORD_LENGTH.max],
  ['capital', (password: string): boolean => /\p{Lu}/u.test(password)],
  ['digit', (password: string): boolean => /\d/.test(password)],
  ['lowercase', (password: string): boolean => /\p{Ll}/u.test(password)],
  ['special', (password: string): boolean => /[!@#$%^&*]/.test(password)],
] as const;

export type PasswordRule = (typeof RULES)[number][0];

/** The rules that a new password breaks, in the order in which they are reported. */
export function brokenPasswordRules(password: string): PasswordRule[] {
  return RULES.filter(([, holds]) => !holds(password.normalize())).map(([rule]) => rule);
}
