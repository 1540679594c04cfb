import { MAX_LENGTH } from '@bouture/shared/contract';
import { jest } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { useTestSite } from '../../testing/test-site';
import { updateAccount } from '../accounts/queries';
import { announces } from '../announces/tables';

const site = useTestSite();
const report = (person, id, reason = 'Une arnaque.') => person.post(`/announces/${id}/reports`, { reason });
const close = (person, id) => person.post(`/moderation/reports/${id}`, { status: 'closed' });
const listOf = async (person, query = '') =>
  (await person.pages(`/moderation/reports?size=2${query}`)).flat();
const idsOf = (items) => items.map(({ id }) => id);
let lea, noah, iris;

beforeEach(async () => {
  [lea, noah, iris] = [
    await site.member('Lea'),
    await site.member('Noah'),
    await site.member('Iris', 'moderator'),
  ];
});

afterEach(() => jest.restoreAllMocks());

describe('reports', () => {
  test('the review queue shows a post’s open reports, then its latest closed ones; its owner sees none', async () => {
    const [post, other] = [await site.listed(noah), await site.listed(noah)];
    await report(iris, post, 'Arnaque ouverte');
    for (const n of [1, 2, 3, 4, 5]) await close(iris, (await report(lea, post, `Arnaque ${n}`)).body.id);
    for (const id of [post, other]) await noah.send('PUT', `/announces/${id}`, { title: 'Un pilea' });

    expect((await iris.get('/moderation/announces')).body).toMatchObject([
      {
        id: post,
        reports_count: 6,
        reports: [
          { reason: 'Arnaque ouverte', status: 'open' },
          ...[5, 4, 3, 2].map((n) => ({ reason: `Arnaque ${n}`, status: 'closed' })),
        ],
      },
      { id: other, reports_count: 0, reports: [] },
    ]);
    for (const path of ['/user/announces', `/announces/${post}`, '/user/export']) {
      expect(JSON.stringify((await noah.get(path)).body)).not.toMatch(/Arnaque|reports_count/);
    }
  });

  test('a moderator reads who reported which post and why, even once its owner has deleted it', async () => {
    const post = await site.listed(noah);
    const { status, body } = await report(lea, post, ' Il la <b>vend</b>. ');
    expect([status, body]).toEqual([201, { id: expect.any(Number) }]);
    expect(await listOf(iris)).toEqual([
      {
        id: body.id,
        subject: { type: 'announce', id: post, title: 'Pilea', deleted: false },
        reason: 'Il la <b>vend</b>.',
        reporter: { id: lea.id, name: 'Lea', deleted: false, suspended: false },
        member: { id: noah.id, name: 'Noah', deleted: false, suspended: false },
        evidence: { posts: [], former_member: null },
        status: 'open',
        created_at: expect.any(String),
        closed_at: null,
      },
    ]);
    await noah.delete(`/announces/${post}`);
    await updateAccount(site.services.db, noah.id, { suspendedAt: new Date() });
    await updateAccount(site.services.db, lea.id, { deletedAt: new Date() });
    expect(await listOf(iris)).toMatchObject([
      {
        subject: { title: 'Pilea', deleted: true },
        reporter: { deleted: true },
        member: { suspended: true },
      },
    ]);
  });

  test('either party of a conversation reports the other', async () => {
    const { id } = await site.connect(lea, noah);
    await site.services.db.delete(announces).where(eq(announces.userId, noah.id));
    for (const party of [lea, noah]) await party.post(`/conversations/${id}/reports`, { reason: 'Insultes' });
    const subject = { type: 'conversation', id, title: 'Pilea', deleted: false };
    expect(await listOf(iris)).toMatchObject([
      { subject, reporter: { id: lea.id }, member: { id: noah.id } },
      { subject, reporter: { id: noah.id }, member: { id: lea.id } },
    ]);
  });

  test('a member who reports twice makes one report, which keeps all she said, and a new one once it is closed', async () => {
    const post = await site.listed(noah);
    const answers = await Promise.all([report(lea, post), report(lea, post), report(lea, post)]);
    await report(lea, post, 'Il demande un virement.');
    const [open, ...others] = await listOf(iris);
    expect([open.reason, others]).toEqual(['Une arnaque.\n\nIl demande un virement.', []]);
    expect(answers.map(({ status, body }) => [status, body.id])).toEqual(Array(3).fill([201, open.id]));
    await close(iris, open.id);
    await report(lea, post, 'Il recommence.');
    expect(await listOf(iris)).toMatchObject([{ reason: 'Il recommence.' }]);
  });

  test('a member must give a reason of sensible length, and cannot flood the moderators', async () => {
    const post = await site.listed(noah);
    for (const reason of [null, '  ', 'a'.repeat(MAX_LENGTH.reason + 1)]) {
      expect(await report(lea, post, reason)).toMatchObject({
        status: 422,
        body: { errors: { reason: [expect.any(String)] } },
      });
    }
    for (let count = 0; count < 20; count++) {
      expect((await report(lea, post, `${count}`.padEnd(MAX_LENGTH.reason, '!'))).status).toBe(201);
    }
    expect((await report(lea, post)).status).toBe(429);
    expect((await listOf(iris))[0].reason.length).toBeLessThan(6 * MAX_LENGTH.reason);
  });

  test('a moderator pages through the longest waiting first, then finds the last closed first', async () => {
    const ids = [];
    for (let count = 0; count < 5; count++) ids.push((await report(lea, await site.listed(noah))).body.id);
    expect(idsOf(await listOf(iris))).toEqual(ids);
    const closed = [];
    for (const id of [ids[3], ids[0], ids[1]]) closed.unshift((await close(iris, id)).body);
    expect(closed[0]).toMatchObject({ status: 'closed', closed_at: expect.any(String) });
    expect((await close(iris, ids[3])).body).toEqual(closed[2]);
    expect(await listOf(iris, '&status=closed')).toEqual(closed);
    expect(idsOf(await listOf(iris, '&status=open'))).toEqual([ids[2], ids[4]]);
  });

  test('a moderator neither sees nor closes a report against herself, unless she is the only one', async () => {
    const { id } = (await report(lea, await site.listed(iris))).body;
    expect(idsOf(await listOf(iris))).toEqual([id]);

    const hugo = await site.member('Hugo', 'moderator');
    expect(await listOf(iris)).toEqual([]);
    expect((await close(iris, id)).status).toBe(404);
    expect(idsOf(await listOf(hugo))).toEqual([id]);
    await close(hugo, id);
    expect(await listOf(iris, '&status=closed')).toEqual([]);
    expect((await close(iris, id)).status).toBe(404);
  });
});

describe('members', () => {
  const decide = (id, body) => iris.post(`/moderation/members/${id}`, body);
  const namesFor = async (query) =>
    (await iris.pages(`/moderation/members?${new URLSearchParams({ size: 2, ...query })}`))
      .flat()
      .map(({ name }) => name);

  test('a moderator finds a member by any part of her name or address, as plain text', async () => {
    await updateAccount(site.services.db, lea.id, { name: 'Éloïse d’Œuf', email: 'e_l@jardin.example' });
    await updateAccount(site.services.db, noah.id, { name: 'Юрий 100% "bio"' });
    expect(await namesFor({ q: '', suspended: '' })).toEqual(['Iris', 'Юрий 100% "bio"', 'Éloïse d’Œuf']);
    for (const q of ['eloise', 'LOÏS', "d'oeuf  élo", 'œuf', 'E_L@JARDIN.', '_']) {
      expect([q, await namesFor({ q })]).toEqual([q, ['Éloïse d’Œuf']]);
    }
    for (const q of ['юрий', '%', '"BIO"', 'noah@']) {
      expect([q, await namesFor({ q })]).toEqual([q, ['Юрий 100% "bio"']]);
    }
    for (const q of ['ir_s', 'i%s', '\\', '.*', 'iris noah', '{a,b}']) {
      expect([q, await namesFor({ q })]).toEqual([q, []]);
    }
  });

  test('a moderator neither finds nor suspends a member who has left', async () => {
    await updateAccount(site.services.db, lea.id, { deletedAt: new Date() });
    expect(await namesFor({})).toEqual(['Iris', 'Noah']);
    expect((await decide(lea.id, { suspended: true })).status).toBe(404);
  });

  test('a suspended member is told why once, is shut out, and gets everything back when it is lifted', async () => {
    const post = await site.listed(noah);
    await site.listed(lea);
    const endMember = jest.spyOn(site.services.push, 'endMember');
    const standing = async () => [
      (await noah.get('/user/announces')).status,
      (await site.guest.get(`/announces/${post}`)).status,
    ];
    const decision = { suspended: true, reason: 'Vend <b>ses</b> plantes.' };
    const [first, second] = await Promise.all([decide(noah.id, decision), decide(noah.id, decision)]);
    expect(first.body).toEqual(second.body);
    expect(first.body).toMatchObject({
      email: noah.email,
      announces_count: 1,
      suspended_at: expect.any(String),
      suspension_reason: decision.reason,
    });
    expect(endMember).toHaveBeenCalledWith(noah.id);
    expect(await standing()).toEqual([403, 404]);
    expect(await namesFor({ suspended: true })).toEqual(['Noah']);
    expect(await namesFor({ suspended: false })).toEqual(['Iris', 'Lea']);

    for (let count = 0; count < 2; count++) {
      const { body } = await decide(noah.id, { suspended: false });
      expect(body).toMatchObject({ suspended_at: null, suspension_reason: null });
    }
    expect(await standing()).toEqual([200, 200]);
    const [, suspension, ...later] = await site.mailsTo(noah.email);
    expect(suspension.text).toContain('Reason: Vend <b>ses</b> plantes.');
    expect(suspension.text).toContain(`delete your account, sign in at ${site.guest.url}/auth/login`);
    expect(suspension.html).not.toContain('<b>');
    expect(later).toMatchObject([{ subject: 'Your Bouture account is restored' }]);
  });
});
