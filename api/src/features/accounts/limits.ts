import { networkOf } from '../../http/network';
import { type Limit, type Use } from '../../services/rate-limits/rate-limits';
import { HOUR, MINUTE } from '../../system/durations';

export const FAILED_LOGINS: Limit = { name: 'failedLogins', max: 10, window: 15 * MINUTE };
export const WRONG_PASSWORDS: Limit = { name: 'wrongPasswords', max: 10, window: 15 * MINUTE };
export const SIGN_UPS: Limit = { name: 'signUps', max: 200, window: HOUR };
export const REFUSED_SIGN_UPS: Limit = { name: 'refusedSignUps', max: 200, window: HOUR };
export const NETWORK_MAILS: Limit = { name: 'mails', max: 300, window: HOUR };
export const MEMBER_MAILS: Limit = { name: 'memberMails', max: 20, window: HOUR };
export const RESET_REQUESTS: Limit = { name: 'resetRequests', max: 200, window: HOUR };
// The window is no longer than a link lasts, so a member who is refused has a valid link already.
export const RESET_MAILS: Limit = { name: 'resetMails', max: 3, window: HOUR };
export const EXPORTS: Limit = { name: 'exports', max: 10, window: HOUR };

/** By network too, so that a stranger's guesses do not lock the member out. */
export function loginOf(email: string, request: { ip: string }): string {
  return `${email} ${networkOf(request)}`;
}

/** What a mail costs that a signed-in member asks for. */
export function mailAskedBy(request: { ip: string; caller: { id: number } }): Use[] {
  return [
    [MEMBER_MAILS, request.caller.id],
    [NETWORK_MAILS, networkOf(request)],
  ];
}
