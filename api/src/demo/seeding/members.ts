import { hashPassword } from '../../accounts/passwords';
import { createAccount } from '../../accounts/queries';
import type { Database } from '../../database/database';
import { DAY, fromNow } from '../../durations';
import { DEMO_ACCOUNTS } from '../accounts';
import { demoAnnounces, demoMembers } from '../content';
import type { Members } from './look-up';

export async function addMembers(tx: Database): Promise<Members> {
  const members: Members = new Map();
  const joined = fromNow(-(Math.max(...demoAnnounces.map(({ daysAgo }) => daysAgo)) + 30) * DAY);
  const dates = { createdAt: joined, emailVerifiedAt: joined };
  for (const { key, password, ...account } of DEMO_ACCOUNTS) {
    const passwordHash = await hashPassword(password);
    members.set(key, (await createAccount(tx, { ...account, ...dates, passwordHash })).id);
  }
  for (const { key, name, email } of demoMembers) {
    members.set(key, (await createAccount(tx, { name, email, ...dates })).id);
  }
  return members;
}
