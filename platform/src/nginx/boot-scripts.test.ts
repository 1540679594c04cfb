import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileBootScript } from '../build/page-template';
import { integrityOf } from '../releases/manifest';
import { CHECKOUT } from '../testing/server';

test('a visitor behind nginx may run the boot script: its hash is in nginx/nginx.conf.template', () => {
  const template = readFileSync(join(CHECKOUT, 'nginx/nginx.conf.template'), 'utf8');
  const [, listed] = /\$boot_scripts \{\s*default "([^"]*)";/.exec(template);
  expect(listed.split(' ')).toContain(`'${integrityOf(compileBootScript(CHECKOUT))}'`);
});
