import { emailLinks } from '../../auth/tables';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { removeExpired } from '../../jobs';
import { DAY, fromNow } from '../../system/durations';
import { flushMail } from '../../testing/flush-mail';
import { rowsIn, runSql, serving, usePlaces } from '../../testing/places';
import { useTestSite } from '../../testing/test-site';
import { Mailer } from './mailer';
import { mailOperator } from './operator';
import { queuedMails } from './tables';

const site = useTestSite({ OPERATOR_EMAIL: 'ops@example.org, night@example.org' });
const places = usePlaces();
const url = 'https://example.org/releases';
const LETTER = {
  fr: { subject: 'Panne', paragraphs: ['Elle échoue.', 'mf-chat 12ab'], link: { label: 'Voir', url } },
  en: { subject: 'Outage', paragraphs: ['It fails.', 'mf-chat 12ab'], link: { label: 'See', url } },
};
let logged;
const log = { warn: () => undefined, error: (line) => logged.push(line) };
const withoutAddress = () => ({ ...site.services, settings: { operatorEmails: [] } });

beforeEach(() => {
  logged = [];
});

test('each operator gets the mail in French and English, and the moderators get none', async () => {
  const mia = await site.member('Mia', 'moderator');
  await site.services.db.delete(queuedMails);
  await mailOperator(site.services, LETTER, log);
  for (const address of ['ops@example.org', 'night@example.org']) {
    expect(await site.mailsTo(address)).toMatchObject([
      {
        subject: 'Panne / Outage',
        text: `Elle échoue.\n\nIt fails.\n\nmf-chat 12ab\n\nVoir / See\n${url}\n`,
      },
    ]);
  }
  expect([await site.mailsTo(mia.email), logged]).toEqual([[], []]);
});

test('a site with no operator’s address mails its moderators, and no other member', async () => {
  const [mia, lea] = [await site.member('Mia', 'moderator'), await site.member('Lea')];
  await site.services.db.delete(queuedMails);
  await mailOperator(withoutAddress(), LETTER, log);
  expect(await site.mailsTo(mia.email)).toMatchObject([{ subject: 'Outage' }]);
  expect([await site.mailsTo(lea.email), logged]).toEqual([[], []]);
});

test('a site with neither an address nor a moderator logs that nobody could be told', async () => {
  await mailOperator(withoutAddress(), LETTER, log);
  expect(logged).toEqual([expect.stringMatching(/^Nobody could be told "Outage": set OPERATOR_EMAIL/)]);
});

test('an operator’s mail outlasts an outage of the mail server, and keeps no expired link alive', async () => {
  const { db } = site.services;
  await site.mailsTo((await site.register('Lea')).email);
  await mailOperator(site.services, LETTER, log);
  await flushMail(new Mailer(db, () => Promise.reject(new Error('Away'))), log);

  expect(
    await db
      .update(emailLinks)
      .set({ expiresAt: fromNow(-DAY) })
      .returning(),
  ).toHaveLength(1);
  await removeExpired(site.services);
  expect(await db.$count(emailLinks)).toBe(0);

  await db.update(queuedMails).set({ sendAt: fromNow(-1000) });
  expect(await site.mailsTo('ops@example.org')).toHaveLength(1);
});

test('an operator’s waiting mail comes back from a backup', async () => {
  const [source, target, file] = [await places.create(), await places.create(), places.file('backup.tar.gz')];
  await serving(source, () => Promise.resolve());
  await runSql(source, `insert into queued_mails (address, letter) values ('ops@example.org', '{}')`);
  await backUp(source, file);
  await restore(target, file);
  expect((await rowsIn(target)).queued_mails).toEqual([expect.stringMatching(/^\(\d+,,ops@example\.org,/)]);
}, 120_000);
