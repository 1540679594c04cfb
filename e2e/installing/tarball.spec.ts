import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { saveBuild, variantOf } from '@bouture/platform/testing/server';
import { expect } from '@playwright/test';
import { bouture, expectWorkingSite, freshClone, install, prebuilt, startDemo } from './installed';
import { liveVersions } from './live-versions';
import { expectTeamToShip } from './outside-team';
import { test } from './scratch';
import { run, succeeds } from './terminal';

test('an operator packs a fresh clone, runs the site from the tarball, takes in an outside team, and upgrades', async ({
  scratch,
  page,
  context,
}) => {
  const clone = await freshClone(scratch);
  const tarball = (await run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch)).match(
    /\S+\.tgz/,
  )[0];
  const folder = await install(scratch, join(scratch, tarball));
  expect(await run(folder, 'node_modules/.bin/bouture', '--help')).toContain('rollback');
  await expectWorkingSite(folder, page);

  await test.step('the clone is as it was, and an ordinary install builds nothing in it', async () => {
    expect(existsSync(join(clone, 'platform/bin/bouture'))).toBe(false);
    await rm(join(clone, 'dist'), { recursive: true });
    expect(await run(clone, 'git', 'status', '--porcelain')).toBe('');
    await run(clone, 'npm', 'install');
    expect(existsSync(join(clone, 'dist'))).toBe(false);
  });

  // Here, and not in a test of its own, because a pack takes minutes.
  const project = join(scratch, "l'équipe", 'My Seeds');
  await expectTeamToShip(
    { site: folder, tarball: join(scratch, tarball), checkout: clone, project },
    await context.newPage(),
  );

  const marked = (mark) => (build) => build.files.set('mark.txt', Buffer.from(mark));
  /** Leaves the app as a newer package would have it. */
  async function upgrade(app, edit) {
    const build = await variantOf(prebuilt(folder, app), edit);
    await rm(prebuilt(folder, app), { recursive: true });
    await rename(await saveBuild(build, folder), prebuilt(folder, app));
    return build.manifest.version;
  }
  async function restart() {
    const { url, output, stop } = await startDemo(folder);
    const live = await liveVersions(url);
    await stop();
    return { live, output: output() };
  }

  const upgraded =
    await test.step('an upgrade replaces its own releases, and none that a team deployed', async () => {
      const teams = await variantOf(prebuilt(folder, 'mf-chat'), marked('team'));
      await succeeds(
        bouture(folder, 'deploy', 'mf-chat', '--if-new', '--from', await saveBuild(teams, folder)),
      );
      await succeeds(bouture(folder, 'remove', 'mf-account'));
      for (const app of ['mf-chat', 'mf-account']) await upgrade(app, marked('2'));
      const content = await upgrade('mf-content', marked('2'));
      const { live, output } = await restart();
      expect(live).toMatchObject({ 'mf-content': content, 'mf-chat': teams.manifest.version });
      expect(live).not.toHaveProperty('mf-account');
      expect(output).toContain('mf-chat is left as its team set it');
      return live;
    });

  const rolledBack = await test.step('a restart undoes no rollback', async () => {
    await succeeds(bouture(folder, 'rollback', 'mf-content'));
    const { live } = await restart();
    expect(live['mf-content']).not.toBe(upgraded['mf-content']);
    return live;
  });

  await test.step('an upgrade that the check refuses leaves the site running, and says why', async () => {
    await upgrade('mf-content', ({ manifest }) => (manifest.requires.react.range = '^99.0.0'));
    const { live, output } = await restart();
    expect(live).toEqual(rolledBack);
    expect(output).toMatch(/were not published[^]*react[^]*99/);
  });
});
