// Values of `sizes`, by the share of a wide page that the picture takes.
export const QUARTER_WIDTH = '(min-width: 1024px) 280px, (min-width: 520px) 46vw, 92vw';
export const HALF_WIDTH = '(min-width: 1280px) 640px, (min-width: 768px) 50vw, 92vw';
