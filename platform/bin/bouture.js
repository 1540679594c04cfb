#!/usr/bin/env node
// A checkout runs its sources, even when a pack has left a bundle in it. The package has only the bundle.
import { existsSync } from 'node:fs';

const sources = new URL('../src/cli/main.ts', import.meta.url);
const bundle = new URL('../../dist/bundle/main.js', import.meta.url);

if (existsSync(sources)) {
  (await import('tsx/esm/api')).register();
  await import(sources.href);
} else if (existsSync(bundle)) {
  await import(bundle.href);
} else {
  console.error('This copy of Bouture was never built: install it again, without --ignore-scripts.');
  process.exit(1);
}
