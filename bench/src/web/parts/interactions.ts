export const measureInteractions = 0 as never;
