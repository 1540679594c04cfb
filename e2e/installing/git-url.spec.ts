import { SLOW } from '../support/tags';
import { expectWorkingSite, freshClone, install } from './installed';
import { test } from './scratch';

test(
  'an operator installs the current commit from a git URL, and runs the site',
  { tag: SLOW },
  async ({ scratch, page }) => {
    const folder = await install(scratch, `git+file://${await freshClone(scratch)}`);
    await expectWorkingSite(folder, page);
  },
);
