export * from './accounts';
export * from './announces';
export * from './chat';
export * from './content';
export * from './moderation';
export * from './protocol';
export * from './routes';
export * from './site';
