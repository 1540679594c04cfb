export * from './lookup';
export * from './registry';
export type * from './standalone';
