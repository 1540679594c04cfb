export * from './lookup';
export * from './registry';
