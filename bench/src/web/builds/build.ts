// `build.ts <monolith | default> <checkout> <data folder>`: a process of its own, so that it is timed from cold.
const [kind, root = '', dataDir = ''] = process.argv.slice(2);

if (kind === 'monolith') await (await import('./monolith')).buildMonolith(root, dataDir);
else await (await import('./default-federation')).buildDefaultFederation(root, dataDir);

export {};
