import type { Operation } from '../releases/operations';
import type { ReleaseStore } from '../releases/store';
import { readableTime } from '../releases/table';
import type { Token } from '../releases/token-files';
import { findToken, statusOf } from '../releases/tokens';

/** A command that is not listed here is closed to a preview-only token, including one added later. */
const PREVIEW_COMMANDS: Operation['command'][] = [
  'check',
  'releases',
  'health',
  'history',
  'deploy-preview',
  'discard-preview',
];

export class TokenRefusal extends Error {
  override name = 'TokenRefusal';
  readonly status: 401 | 403;
  readonly code: string;

  constructor(status: 401 | 403, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

function commandToReplace({ app, name, previewOnly }: Token): string {
  return `bouture token ${app} --name ${name}${previewOnly ? ' --preview-only' : ''}`;
}

/** The token in an Authorization header, if it is still good. */
export async function authenticate(store: ReleaseStore, header = ''): Promise<Token> {
  const token = await findToken(store, /^Bearer (\S+)$/.exec(header)?.[1] ?? '');
  const refuse = (cause: string, command: string): TokenRefusal =>
    new TokenRefusal(
      401,
      'unauthenticated',
      `${cause}: run \`${command}\` on the site's server, and put the result in DEPLOY_TOKEN.`,
    );
  if (!token) throw refuse('The site does not know this deploy token', 'bouture token {app}');
  if (statusOf(token) === 'active') return token;
  const end = token.revokedAt
    ? `was revoked or replaced on ${readableTime(token.revokedAt)}`
    : `expired on ${readableTime(token.expiresAt ?? '')}`;
  throw refuse(`The deploy token "${token.name}" of ${token.app} ${end}`, commandToReplace(token));
}

function appsOf(operation: Operation): (string | undefined)[] {
  if ('apps' in operation) return operation.apps;
  return 'artifacts' in operation ? operation.artifacts.map(({ manifest }) => manifest.app) : [operation.app];
}

/** The operation, narrowed to the token's app; or a refusal. */
export function authorize({ app, name, previewOnly }: Token, operation: Operation): Operation {
  const other = appsOf(operation).find((named) => named !== undefined && named !== app);
  if (other)
    throw new TokenRefusal(403, 'other_app', `This deploy token is good for ${app} only, not for ${other}.`);
  if (previewOnly && !PREVIEW_COMMANDS.includes(operation.command)) {
    throw new TokenRefusal(
      403,
      'preview_only',
      `The deploy token "${name}" is preview-only: it can run check, releases, health, history, deploy --preview and discard --preview. Use a full token for anything else.`,
    );
  }
  return 'artifacts' in operation || 'apps' in operation ? operation : { ...operation, app };
}
