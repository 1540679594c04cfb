import { memberPath, PROFILE_PATH } from '@bouture/shared/contract';
import { defineRemote } from '@bouture/shared/remote';

const AUTH = { layout: 'bare', document: { noindex: true } } as const;

export default defineRemote({
  routes: [
    { path: '/auth/login', page: './src/login/login-page', ...AUTH },
    { path: '/auth/register', page: './src/register/register-page', ...AUTH },
    { path: '/auth/email-verification-required', page: './src/verification/required-page', ...AUTH },
    { path: '/auth/verify-email', page: './src/verification/verify-email-page', ...AUTH },
    { path: '/auth/forgot-password', page: './src/password/forgot-page', ...AUTH },
    { path: '/auth/reset-password', page: './src/password/reset-page', ...AUTH },
    { path: '/auth/unsubscribe', page: './src/unsubscribe/unsubscribe-page', ...AUTH },
    {
      path: PROFILE_PATH,
      page: './src/profile/profile-page',
      access: 'member',
      slots: ['profile.posts', 'profile.sections'],
    },
    {
      path: memberPath(':id'),
      page: './src/member/member-page',
      prefetch: '/members/:id',
      slots: ['member.posts'],
      document: { title: 'Membre', noindex: true },
    },
    { path: '/moderation/reports', page: './src/moderation/reports-page', access: 'moderator' },
    { path: '/moderation/members', page: './src/moderation/members-page', access: 'moderator' },
  ],
  menu: [
    { to: PROFILE_PATH, order: 70, access: 'member', label: { fr: 'Profil', en: 'Profile' } },
    {
      to: '/moderation/reports',
      order: 82,
      access: 'moderator',
      label: { fr: 'Signalements', en: 'Reports' },
    },
    { to: '/moderation/members', order: 84, access: 'moderator', label: { fr: 'Membres', en: 'Members' } },
  ],
});
