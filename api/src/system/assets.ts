import { fileURLToPath } from 'node:url';

// Only this module locates files read at run time. The package keeps its bundle in a folder beside `assets`.
const IS_BUNDLED = import.meta.url.endsWith('.js');
const IS_SDK = import.meta.url.includes('/node_modules/@bouture/api/');
const ASSETS = new URL(IS_BUNDLED ? '../assets/' : '../../assets/', import.meta.url);

export const MIGRATIONS_FOLDER = fileURLToPath(new URL('migrations', ASSETS));
export const HEIC_WORKER = fileURLToPath(new URL('heic-worker.js', ASSETS));
export const PLACES_TABLE = fileURLToPath(new URL('places.tsv', ASSETS));
export const PLANTS_TABLE = fileURLToPath(new URL('plants.tsv', ASSETS));
export const BUILT_IN_LOGO = fileURLToPath(new URL('logo.svg', ASSETS));
/** The product's own, in a checkout as in the package. A remote's SDK has the API's alone. */
export const PACKAGE_JSON = fileURLToPath(new URL(IS_SDK ? '../package.json' : '../../package.json', ASSETS));
