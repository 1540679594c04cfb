import { z } from 'zod';
import { askServer, type Command } from '../../database/command-channel';
import { withSite, type DatabaseSettings } from '../../database/command-connection';
import { DatabaseInUse } from '../../database/embedded';
import type { Query } from '../../database/version';
import { normalAddress } from '../../system/mail-address';
import { StartupError } from '../../system/startup-error';

interface Member {
  id: number;
  role: string;
  verified: boolean;
  suspended: boolean;
}

const roleChange = z.object({ address: z.string(), grant: z.boolean() });

async function changeRole(query: Query, { address, grant }: z.infer<typeof roleChange>): Promise<string> {
  const email = normalAddress(address);
  const [member] = await query<Member>(
    `select id, role, email_verified_at is not null as verified, suspended_at is not null as suspended
       from users where email = $1 and deleted_at is null`,
    [email],
  );
  if (!member) {
    throw new StartupError(
      `No member has the address ${JSON.stringify(email)}: check it, or register it on the site first.`,
    );
  }
  if (grant && !member.verified) {
    throw new StartupError(`${email} is not verified: open the link mailed to that address, then try again.`);
  }
  if (grant && member.suspended) {
    throw new StartupError(`${email} is suspended: lift the suspension, then try again.`);
  }
  const role = grant ? 'moderator' : 'member';
  if (member.role === role) return `${email} is ${grant ? 'already' : 'not'} a moderator.`;
  await query('update users set role = $1 where id = $2', [role, member.id]);
  return `${email} is ${grant ? 'now' : 'no longer'} a moderator.`;
}

/** The command, as the server that holds the embedded database runs it. */
export function moderatorCommand(query: Query): Command {
  return (input) => changeRole(query, roleChange.parse(input));
}

/** Grants or revokes the role, and returns the sentence that says so. It migrates nothing under a running server. */
export async function setModerator(
  settings: DatabaseSettings,
  address: string,
  grant: boolean,
): Promise<string> {
  try {
    return await withSite(settings, (query) => changeRole(query, { address, grant }));
  } catch (error) {
    if (error instanceof DatabaseInUse) return askServer(settings.dataDir, 'moderator', { address, grant });
    throw error;
  }
}
