import { renderUi } from '@bouture/platform/testing';
import { expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NotFound } from './not-found';
import { RouteFallback } from './route-fallback';
import { ServerError } from './server-error';

test('a lost visitor can go home or contact support', () => {
  renderUi(<NotFound />, { language: 'en' });
  expect(document.title).toBe('Page not found · Bouture');
  expect(screen.getByRole('link', { name: 'Back to home' })).toHaveAttribute('href', '/');
  expect(screen.getByRole('link', { name: 'Contact support' })).toHaveAttribute('href', '/contact');
});

test('a visitor can try again after a server error', async () => {
  const onRetry = jest.fn();
  renderUi(<ServerError onRetry={onRetry} />, { language: 'en' });
  await userEvent.click(screen.getByRole('button', { name: 'Try Again' }));
  expect(onRetry).toHaveBeenCalledTimes(1);
});

test.each([
  ['502 Bad Gateway', { status: 502, statusText: 'Bad Gateway' }],
  ['No soil', new Error('No soil')],
  ['Something went wrong', null],
])('a visitor whose page fails reads "%s"', (text, error) => {
  renderUi(<RouteFallback error={error} />, { language: 'en' });
  expect(screen.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
  expect(screen.getByText(text)).toBeVisible();
});
