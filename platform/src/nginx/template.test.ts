import { readFileSync } from 'node:fs';
import { pageTemplate } from '../build/page-template';
import { findApp } from '../build/project';
import { integrityOf } from '../releases/manifest';
import { renderPage } from '../releases/page';
import { CHECKOUT } from '../testing/server';
import { generateTemplate, templateFile } from './template';

const template = readFileSync(templateFile(CHECKOUT), 'utf8');

test('a visitor behind nginx gets the headers of the bouture server, once `npm run nginx -w platform` has run', () => {
  expect(template).toBe(generateTemplate(CHECKOUT));
});

test('a visitor behind nginx may run the boot script: its hash is in nginx/nginx.conf.template', () => {
  const [, listed] = /\$boot_scripts \{\s*default "([^"]*)";/.exec(template);
  const page = renderPage(pageTemplate(findApp('shell', CHECKOUT), 'main.js', {}), '/releases/shell/1/', {});
  const [, script] = /<script>(.*?)<\/script>/s.exec(page);
  expect(listed.split(' ')).toContain(`'${integrityOf(script)}'`);
});
