// Entities are exported as types alone, which keeps zod out of the browser.
export * from './channels';
export type * from './entities';
export * from './limits';
export * from './password-rules';
export * from './vocabulary';
