export * from './lookup';
export * from './registry';
export * from './standalone';
export * from './first-paint';
export * from './previews';
export * from './beacon';
export * from './health';
export * from './compared-releases';
