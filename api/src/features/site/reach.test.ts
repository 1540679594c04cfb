import { useTestSite } from '../../testing/test-site';

const site = useTestSite();
const NAME = 'L’Été "vert" <b>, $& co';
let moderator;
beforeEach(async () => {
  moderator = await site.member('Marie', 'moderator');
  await moderator.send('PUT', '/site', {
    name: NAME,
    color: '#771133',
    contact_email: 'bonjour@example.org',
  });
});

test('a mail comes from the site, speaks of it as text, wears its colour, and can be answered', async () => {
  const { email } = await site.register('Lea');
  const [mail] = await site.mailsTo(email);
  expect(mail.from).toEqual({ name: NAME, address: 'no-reply@localhost' });
  expect(mail.replyTo).toMatchObject([{ address: 'bonjour@example.org' }]);
  expect(mail.text).toContain(NAME);
  expect(mail.html).toContain('color:#771133');
  expect(mail.html).not.toMatch(/Bouture|<b>|#1f4d36/);
});

test('an export bears the site’s name', async () => {
  const { headers, body } = await moderator.get('/user/export?format=zip');
  expect(headers.get('content-disposition')).toBe('attachment; filename="l-ete-vert-b-co.zip"');
  expect(body.toString()).toContain('<h1>My L’Été &#34;vert&#34; &#60;b&#62;, $&#38; co data</h1>');
});

test('a refusal names the site', async () => {
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  const conversation = await site.connect(lea, tom);
  await site.leave(tom);
  expect((await lea.say(conversation, 'Bonjour')).body.message).toBe(`This member has left ${NAME}.`);
});
