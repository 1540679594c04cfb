import { authPath, returnPath } from './auth-paths';

const from = (value) => returnPath(new URLSearchParams({ redirected_from: value }));

test('a visitor comes back to the page that she left, with its query', () => {
  const login = new URL(
    authPath('login', { from: '/conversations?id=3&a=é', redirected: true }),
    'http://site',
  );
  expect(login.searchParams.get('redirected')).toBe('true');
  expect(returnPath(login.searchParams)).toBe('/conversations?id=3&a=%C3%A9');
});

test.each([
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:alert(1)',
  'profile',
  '',
  '/auth/login',
])('a link cannot send her on to %j', (value) => {
  expect(from(value)).toBeUndefined();
});
