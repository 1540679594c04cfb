import { chooseReleases } from './canary';

const registryAt = (percent) => ({
  apps: { 'mf-chat': { version: 'live', candidate: { version: 'new', percent } } },
});
const isChosen = (percent) => chooseReleases(registryAt(percent))['mf-chat'].version === 'new';

test('a canary at 10% goes to a tenth of browsers, which keep it on each visit and when the share grows', () => {
  let chosen = 0;
  for (let browser = 0; browser < 5000; browser++) {
    localStorage.clear();
    const first = isChosen(10);
    if (isChosen(10) !== first || (first && !isChosen(25))) throw new Error('A browser changed sides');
    chosen += Number(first);
  }
  // Seven standard deviations on either side.
  expect(Math.abs(chosen - 500)).toBeLessThan(150);
});

test('a staged release goes to nobody, and marks no browser', () => {
  expect([isChosen(0), localStorage.length]).toEqual([false, 0]);
});
