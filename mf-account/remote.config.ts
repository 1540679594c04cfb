import { defineRemote } from '@bouture/shared/remote';

export default defineRemote({
  routes: [
    { path: '/auth/login', page: './src/login/login-page', layout: 'bare' },
    { path: '/auth/register', page: './src/register/register-page', layout: 'bare' },
    { path: '/auth/email-verification-required', page: './src/verification/required-page', layout: 'bare' },
    { path: '/auth/verify-email', page: './src/verification/verify-email-page', layout: 'bare' },
    { path: '/profile', page: './src/profile/profile-page', access: 'member', slots: ['profile.posts'] },
  ],
  menu: [{ to: '/profile', order: 70, access: 'member', label: { fr: 'Profil', en: 'Profile' } }],
});
