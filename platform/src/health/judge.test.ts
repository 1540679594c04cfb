import { GROUPS, tally, withObservations } from './evidence';
import { hasStartedFailing, judgeCanary } from './judge';

const ROLLOUTS = 1000;

/** A linear congruential generator, so that every run draws the same visitors. */
function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** One rollout on a new site. The verdict is asked for after each failure of the canary, and every tenth view. */
function rollOut(random, { rate, background, limit, shares = [0.1, 0.5, 1] }) {
  const trial = { canary: [], live: [], startedAt: 0, stepAt: 0 };
  let [time, views, step] = [0, 0, 0];
  let [canary, live] = [[], []];
  const view = (failing) => [time++, Math.floor(random() * GROUPS), 1, random() < failing ? 1 : 0];
  while (views < limit) {
    if (random() >= shares[step]) {
      live.push(view(background));
      continue;
    }
    canary.push(view(rate));
    if (++views % 10 > 0 && !canary.at(-1)[3]) continue;
    trial.canary = withObservations(trial.canary, canary);
    trial.live = withObservations(trial.live, live);
    [canary, live] = [[], []];
    const verdict = judgeCanary(trial);
    if (verdict === 'worse') return 'withdrawn';
    if (verdict === 'sound') [trial.stepAt, step] = [time, step + 1];
    if (step === shares.length) return 'live';
  }
  return 'undecided';
}

function simulate(options) {
  const random = seeded(2026);
  const ends = Array.from({ length: ROLLOUTS }, () => rollOut(random, options));
  const count = (wanted) => ends.filter((end) => end === wanted).length;
  return { withdrawn: count('withdrawn'), live: count('live') };
}

describe('in 1,000 simulated rollouts', () => {
  test.each([[[0.1, 0.5, 1]], [[1]]])(
    'a canary that always fails is out within 10 browsers, at shares of %j',
    (shares) => {
      expect(simulate({ rate: 1, background: 0.01, limit: 10, shares }).withdrawn).toBe(ROLLOUTS);
    },
  );

  test('one that fails 10% of views, against 1%, is out within 300 views 95 times in 100', () => {
    expect(simulate({ rate: 0.1, background: 0.01, limit: 300 }).withdrawn).toBeGreaterThanOrEqual(950);
  });

  test('a healthy one goes live, and is withdrawn under 1 time in 100', () => {
    const { withdrawn, live } = simulate({ rate: 0.01, background: 0.01, limit: 3000 });
    expect(withdrawn).toBeLessThan(10);
    expect(withdrawn + live).toBe(ROLLOUTS);
  }, 180_000);

  test('so is one that fails as often as a live release which fails a fifth of its views', () => {
    expect(simulate({ rate: 0.2, background: 0.2, limit: 3000 }).withdrawn).toBeLessThan(10);
  }, 180_000);
});

/** `count` views from as many visitors, or from one group of networks. */
function views(count, failures, { from = 0, group } = {}) {
  return Array.from({ length: count }, (_, index) => [from + index, group ?? index % GROUPS, 1, failures]);
}

const verdict = (canary, live) =>
  judgeCanary({
    canary: withObservations([], canary),
    live: withObservations([], live),
    startedAt: 0,
    stepAt: 0,
  });

test('one network can neither withdraw a canary nor promote one, whatever it says of either release', () => {
  const honest = views(30, 0);
  expect(verdict([...honest, ...views(5000, 1, { group: 7 })], views(500, 0))).toBe('undecided');
  expect(verdict([...honest, ...views(5000, 0, { group: 7 })], views(500, 0))).toBe('undecided');
  expect(verdict(honest, [...views(100, 0), ...views(5000, 1, { group: 7 })])).toBe('undecided');
  expect(verdict(views(20, 1), [...views(20, 1), ...views(5000, 0, { group: 7 })])).toBe('undecided');
});

test('nor can it save a canary that always fails', () => {
  expect(verdict([...views(12, 1), ...views(5000, 0, { group: 63 })], views(500, 0))).toBe('worse');
});

test('a fault that strikes both releases counts against neither, however well the live one did before', () => {
  const live = [...views(2000, 0), ...views(180, 1, { from: 5000 })];
  expect(judgeCanary({ canary: views(20, 1, { from: 5000 }), live, startedAt: 5000, stepAt: 5000 })).not.toBe(
    'worse',
  );
});

test('the evidence of a release stays bounded', () => {
  expect(tally(withObservations([], views(50_000, 0))).views).toBe(GROUPS * 60);
});

test('a live release raises the alarm when it fails from the start or begins to, and not when it fails as the last did', () => {
  expect(hasStartedFailing(views(8, 1), [])).toBe(true);
  expect(hasStartedFailing([...views(2000, 0), ...views(30, 1, { from: 2000 })], [])).toBe(true);
  expect(hasStartedFailing(views(2000, 0), views(500, 0))).toBe(false);
  expect(hasStartedFailing(views(200, 1), views(500, 1))).toBe(false);
  expect(hasStartedFailing(views(200, 1, { group: 7 }), views(500, 0))).toBe(false);
});
