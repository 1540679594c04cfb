import type { Login, User } from '@bouture/shared/contract';
import { withQuery } from '@bouture/shared/data';
import type { Api } from '@bouture/shared/runtime';

export type Profile = Pick<User, 'name' | 'email'>;

export interface Credentials {
  email: string;
  password: string;
}

export function logIn(api: Api, credentials: Credentials): Promise<Login> {
  return api.post('/users/login', credentials);
}

/** Here and below, `from` is the page that the mailed link leads on to. */
export function register(api: Api, account: Profile & Credentials, from?: string): Promise<Login> {
  return api.post('/users', { ...account, redirected_from: from });
}

/** A verified member's new address becomes the `pending_email`; the current one withdraws it. */
export function updateUser(
  api: Api,
  id: number,
  changes: Partial<Profile>,
  version?: string,
  from?: string,
): Promise<User> {
  return api.post(`/users/${id}?_method=PUT`, { ...changes, updated_at: version, redirected_from: from });
}

export function resendActivation(api: Api, email: string, from?: string): Promise<unknown> {
  return api.post('/resend-activation', { email, redirected_from: from });
}

export function verifyEmail(api: Api, token: string, signal: AbortSignal): Promise<unknown> {
  return api.post('/verify-email', { token }, { signal });
}

export function askForResetLink(api: Api, email: string, from?: string): Promise<unknown> {
  return api.post('/forgot-password', { email, redirected_from: from });
}

export function checkResetLink(api: Api, token: string, signal: AbortSignal): Promise<void> {
  return api.post('/reset-password/check', { token }, { signal });
}

export function resetPassword(api: Api, token: string, password: string): Promise<unknown> {
  return api.post('/reset-password', { token, password });
}

export function changePassword(api: Api, current: string, password: string): Promise<User> {
  return api.post('/user/password', { current_password: current, password });
}

export function setUnreadMail(api: Api, wanted: boolean): Promise<User> {
  return api.post('/user/preferences', { unread_mail: wanted });
}

export function unsubscribe(api: Api, token: string): Promise<void> {
  return api.post(withQuery('/unsubscribe', { token }), {});
}

export function exportData(api: Api, token?: string): Promise<Blob> {
  return api.download('/user/export?format=zip', { token });
}

export function deleteAccount(api: Api, password: string, token?: string): Promise<void> {
  return api.delete('/user', { password }, { token });
}
