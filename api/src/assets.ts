import { fileURLToPath } from 'node:url';

// Only this module locates files read at run time, so a bundle needs nothing but `../assets/` beside it.
const ASSETS = new URL('../assets/', import.meta.url);

export const MIGRATIONS_FOLDER = fileURLToPath(new URL('migrations', ASSETS));
export const HEIC_WORKER = fileURLToPath(new URL('heic-worker.js', ASSETS));
export const PLACES_TABLE = fileURLToPath(new URL('places.tsv', ASSETS));

/** The product's own, two folders above the sources as above the bundle. */
export const PACKAGE_JSON = fileURLToPath(new URL('../../package.json', import.meta.url));
