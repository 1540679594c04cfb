import { readSettings } from './settings';

const read = (SERVICES) =>
  [...readSettings({ SERVICES }).teamServices].map(([name, url]) => `${name} ${url}`);

test.each([
  'seeds=http://127.0.0.1:4000,tool-shed=https://shed.example.org/v1/',
  ' seeds = http://127.0.0.1:4000/ , tool-shed=https://shed.example.org/v1/, ',
  '"seeds=HTTP://127.0.0.1:4000;tool-shed=https://shed.example.org/v1/"',
  'seeds=http://127.0.0.1:4000\r\ntool-shed=https://shed.example.org/v1/',
])('an operator can write two services as %j', (value) => {
  expect(read(value)).toEqual(['seeds http://127.0.0.1:4000/', 'tool-shed https://shed.example.org/v1/']);
});

test.each([
  ['http://127.0.0.1:4000', /^Entry 1 of SERVICES .* seeds=http/],
  ['seeds=http://seeds,shed', /^Entry 2 /],
  ['seeds:http://me:secret@seeds', /^Entry 1 /],
  ['Seeds=http://seeds', /"Seeds".* lower-case/],
  ['seeds=', /"seeds".* http:\/\//],
  ['seeds=localhost:4000', /"seeds".* http:\/\//],
  ['seeds=http://me:secret@seeds', /password/],
  ['seeds=http://seeds/?key=secret', /query/],
  ['seeds=http://a,seeds=http://b', /"seeds" twice/],
])('an operator who writes %j is told the cure, and no secret is printed', (value, cure) => {
  expect(() => read(value)).toThrow(cure);
  expect(() => read(value)).not.toThrow(/secret/);
});
