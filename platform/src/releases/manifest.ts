import { createHash } from 'node:crypto';
import { LANGUAGES } from '@bouture/shared/contract';
import { MANIFEST_FILE } from '@bouture/shared/registry';
import { declarationOf } from '@bouture/shared/remote';
import { z } from 'zod';
import { documentSchema, sitePath } from './document-schema';

export { MANIFEST_FILE };

/** The host's page, with its release's path and the registry left blank. */
export const PAGE_TEMPLATE_FILE = 'page.template';

/** The standalone frame's page, which travels with the shell. */
export const FRAME_TEMPLATE_FILE = 'frame.template';

export const appNameSchema = z
  .string()
  .max(48)
  .regex(
    /^(shell|mf(-[a-z0-9]+)+)$/,
    'must be "shell", or "mf-" and then lower-case letters, digits and dashes',
  );

// A flat name with no leading dot can land nowhere but inside its own release.
const fileName = z
  .string()
  .max(160)
  .regex(/^\w[\w.-]*\.\w+$/, 'must be a plain file name, with an extension')
  .refine(
    (name) => name !== MANIFEST_FILE && !/\.(br|gz)$/.test(name),
    'is a name that the store keeps for itself',
  );
const moduleName = z.string().regex(/^\.\/\S+$/, 'must start with "./"');
const access = z.enum(['public', 'member', 'moderator']);

const route = z.object({
  path: z
    .string()
    .regex(/^\/$|^(\/(:\w+|[a-z0-9-]+))+$/, 'must be lower-case segments and :params, after "/"'),
  page: moduleName,
  access: access.optional(),
  layout: z.enum(['site', 'bare']).optional(),
  prefetch: z.union([sitePath, z.array(sitePath)]).optional(),
  slots: z.array(z.string()).optional(),
  prerender: z.literal([true, false, 'everyone']).optional(),
  picture: z.string().min(1).optional(),
});
const filler = z.union([moduleName, z.strictObject({ module: moduleName, order: z.number().optional() })], {
  error: 'must be a module such as "./src/teaser", or { module, order } with a number for its order',
});
const label = z.string().min(1);
const menuEntry = z.object({
  to: sitePath,
  order: z.number(),
  label: z.object({ fr: label, en: label }),
  access: access.optional(),
  badge: z.string().optional(),
  place: z.enum(['header', 'footer']).optional(),
});

/** Strict, because a person types it. */
export const remoteConfigSchema = z
  .strictObject({
    routes: z.array(
      route
        .extend({ document: documentSchema(z.strictObject).optional() })
        .strict()
        .refine(({ picture, prerender, prefetch }) => !picture || (prerender && prefetch), {
          path: ['picture'],
          error: 'needs "prerender: true" and a "prefetch" on its route',
        })
        .refine(({ document, access = 'public' }) => !document || access === 'public', {
          path: ['document'],
          error: 'is for public routes: the server composes every page as a guest',
        })
        .refine(
          ({ document, prefetch = [] }) =>
            document?.lists?.every(({ from = 0 }) => from < [prefetch].flat().length) ?? true,
          { path: ['document', 'lists'], error: 'must each be "from" one of the route\'s "prefetch" calls' },
        ),
    ),
    slots: z.record(z.string(), filler).optional(),
    menu: z.array(menuEntry.strict()).optional(),
  })
  .transform(declarationOf);

/** Stored manifests last for good: a new field is optional, with no default, and an unknown one is let through. */
export const manifestSchema = z.object({
  format: z.literal(1),
  app: appNameSchema,
  version: z.string().regex(/^[0-9a-f]{12}$/),
  entry: fileName,
  /** The integrity hash of every file but the manifest. */
  files: z.record(fileName, z.string()),
  modules: z.record(moduleName, z.array(fileName)),
  routes: z.array(
    route.extend({ illustration: fileName.optional(), document: documentSchema(z.looseObject).optional() }),
  ),
  slots: z.record(z.string(), moduleName),
  slotOrder: z.record(z.string(), z.number()).optional(),
  menu: z.array(menuEntry),
  /** What a host shares at run time. `exports` is listed for the project's own modules. */
  provides: z.record(z.string(), z.object({ version: z.string(), exports: z.array(z.string()).optional() })),
  /** What a remote takes from its host. */
  requires: z.record(z.string(), z.object({ range: z.string(), imports: z.array(z.string()) })),
  /** The message ids of each language. */
  messages: z.object({ fr: z.array(z.string()), en: z.array(z.string()) }),
  /** The texts of the messages that may hold an argument or a tag. */
  icuMessages: z.record(z.enum(LANGUAGES), z.record(z.string(), z.string())).optional(),
  /** The API calls that could be read from the build, such as `GET /announces/:id`. */
  calls: z.array(z.string()).optional(),
  /** The entry holds Module Federation's runtime, as that of a stock build does. */
  carriesRuntime: z.boolean().optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function integrityOf(content: Buffer | string): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The manifest holds every file's hash, so this comes from the whole content and from nothing else. */
export function versionOf(manifest: Omit<Manifest, 'version'>): string {
  const content = JSON.stringify({ ...manifest, version: undefined }, sortKeys);
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

export function describeIssues(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${path.join('.') || 'the whole'}: ${message}`).join('; ');
}
