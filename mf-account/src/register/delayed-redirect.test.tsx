import { renderUi } from '@bouture/platform/testing';
import { Link } from '@bouture/shared/router';
import { jest } from '@jest/globals';
import { act, fireEvent, screen } from '@testing-library/react';
import { DelayedRedirect } from './delayed-redirect';

const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

// Every path shows this, as the register page stays on screen while the next page loads.
const show = () =>
  renderUi(
    <>
      <Link to="/elsewhere">Elsewhere</Link>
      <DelayedRedirect to="/auth/login" delayMs={1000} />
    </>,
  );

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a visitor who stays is moved on after the delay, and not before', async () => {
  const { url } = show();
  await wait(999);
  expect(url()).toBe('/');
  await wait(1);
  expect(url()).toBe('/auth/login');
});

test('a visitor who has followed a link is not pulled back', async () => {
  const { url } = show();
  fireEvent.click(screen.getByRole('link'));
  await wait(2000);
  expect(url()).toBe('/elsewhere');
});

test('a visitor who has pressed Back is not pulled forward', async () => {
  const { url } = show();
  fireEvent.popState(window);
  await wait(2000);
  expect(url()).toBe('/');
});
