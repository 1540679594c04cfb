import { namingOf } from './naming';

const taken = { apps: ['shell', 'mf-chat'], segments: ['api', 'events'] };

test.each([
  ['seeds', 'mf-seeds', '/seeds', 'Seeds'],
  ['mf-seeds', 'mf-seeds', '/seeds', 'Seeds'],
  ['MF_Seeds', 'mf-seeds', '/seeds', 'Seeds'],
  ['My  Seeds (2)', 'mf-my-seeds-2', '/my-seeds-2', 'My Seeds 2'],
  ["graines d'été".normalize('NFD'), 'mf-graines-d-ete', '/graines-d-ete', 'Graines d’été'],
  ['Œillets', 'mf-oeillets', '/oeillets', 'Œillets'],
  ['"{seeds}" <$&>', 'mf-seeds', '/seeds', 'Seeds'],
  ['events', 'mf-events', '/mf-events', 'Events'],
  ['API', 'mf-api', '/mf-api', 'API'],
])('a team whose folder is %s gets %s, with a page at %s', (folder, app, path, title) => {
  expect(namingOf(folder, taken)).toEqual({ app, path, title });
});

test.each([
  ['chat', /has an app named mf-chat/],
  ['Shell', /has an app named shell/],
  ['种子', /Latin letters/],
  ['a'.repeat(46), /at most 45/],
])('a team whose folder is %s is told why it cannot name a remote', (folder, reason) => {
  expect(() => namingOf(folder, taken)).toThrow(reason);
});
