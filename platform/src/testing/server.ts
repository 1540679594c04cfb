// For tests in any runner: a real server on throwaway data, and members to use it with.
export { findChromium } from './chromium';
export { say, startConversation } from './conversations';
export { latestMail, mailedLink, type MailedSite } from './mail';
export { callApi, createMember, demoLogin, PASSWORD, plantForm, postPlant, testPicture } from './members';
export type { TestMember } from './members';
export {
  CHECKOUT,
  KEPT_DRAWINGS,
  runBouture,
  spawnBouture,
  startTestServer,
  throwawayData,
} from './processes';
export type { RunningServer, TestServer } from './processes';
export { startSeedsService } from './seeds-service';
export { tempCheckout, type TempCheckout } from './temp-checkout';
export { writeTinyRemote } from './tiny-remote';
export { replacing, saveBuild, variantOf } from './variants';

/** All the JavaScript that one page may cost a guest, after brotli, in KB of 1,000 bytes. */
export const GUEST_PAGE_BUDGET_KB = 170;
