import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../testing/server';
import { compileMessages, describeMessages, messageFaults } from './message-faults';

const faultsOf = (texts) =>
  messageFaults({ app: 'mf-seeds', version: '1', ...describeMessages(texts) }).join('\n');
const faults = (fr, en = fr) => faultsOf({ fr: { hello: fr }, en: { hello: en } });

test.each([
  ['Bonjour {nom}', 'Hello {name}', '{nom} in fr.json, but {name} in en.json'],
  ['Bonjour', 'Hello {name}', 'no argument in fr.json, but {name} in en.json'],
  ['<g>{n}</g>', '<b>{n}</b>', '<g> {n} in fr.json, but <b> {n} in en.json'],
  ['{n, plural, other {# à {ville}}}', '{n, plural, other {# in {town}}}', '{n} {ville} in fr.json'],
  ['Supprimer « {name} »', "Delete '{name}'", '{name} in fr.json, but no argument in en.json'],
])('a translator who writes "%s" for "%s" is shown both sets', (fr, en, sets) => {
  expect(faults(fr, en)).toContain(`the message "hello" of mf-seeds 1 has ${sets}`);
});

test.each([
  ["Plante d'{name}", "d’{ or d''{"],
  ["Voir l'<b>annonce</b>", "l’< or l''<"],
  ["d'{a} et qu'{b}", "d’{ or d''{"],
  ["{n, plural, other {plus d'# l'an}}", "d’# or d''#"],
  ["<b>{a}</b> '{b}", "’{ or ''{"],
])('a writer of "%s" in both languages is told of ICU’s apostrophe', (text, cure) => {
  expect(faults(text)).toMatch(/^in fr\.json, the message "hello" .* apostrophe/);
  expect(faults(text)).toContain(`write ${cure}`);
});

test.each(["{n, plural, other {plus d'#}}", "<b>l'</b>eau"])(
  'the apostrophe is explained when it leaves "%s" unreadable',
  (text) => {
    expect(() => compileMessages({ hello: text })).toThrow(/"hello" has an apostrophe before/);
  },
);

test.each([
  ["d’{name} aujourd'hui", "{name}'s"],
  ["d''{name}", '{name}'],
  ["Tapez '{' ou a'}'", "Type '{braces}' or '<b>'"],
  ["l'#1 de {b} et {a}", '{a}, {a} and {b}'],
  ['{n} semis', '{n, plural, one {# seedling} other {# seedlings}}'],
])('a team may write "%s" beside "%s"', (fr, en) => {
  expect(faults(fr, en)).toBe('');
});

test('a build whose manifest holds no texts is accepted', () => {
  expect(messageFaults({ messages: { fr: ['hello'], en: ['hello'] } })).toEqual([]);
});

test('no visitor meets a faulty message of our own', () => {
  const listed = execFileSync(
    'find',
    ['.', '-name', 'node_modules', '-prune', '-o', '-path', './[a-z]*/messages/fr.json', '-print'],
    { cwd: CHECKOUT },
  );
  const files = String(listed).trim().split('\n');
  const read = (file) => JSON.parse(readFileSync(join(CHECKOUT, file), 'utf8'));
  expect(files.length).toBeGreaterThan(5);
  for (const file of files)
    expect(faultsOf({ fr: read(file), en: read(file.replace('fr.json', 'en.json')) })).toBe('');
});
