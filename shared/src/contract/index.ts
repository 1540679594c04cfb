// Entities are exported as types alone, which keeps zod out of the browser.
export type * from './api-paths';
export * from './channels';
export * from './color-code';
export * from './is-blank';
export * from './limits';
export * from './password-rules';
export * from './paths';
export * from './post-fields';
export * from './retention';
export type * from './schemas';
export * from './site-identity';
export * from './vocabulary';
