export * from './lookup';
export * from './registry';
export type * from './standalone';
export * from './first-paint';
