export * from './accounts';
export * from './announces';
export * from './chat';
export * from './content';
export * from './mail';
export * from './reports';
export * from './upkeep';
export * from './users';
