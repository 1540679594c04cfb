// Inlined in the page and allowed by its CSP hash, so that it runs while the shell's script downloads.
import { FIRST_PAINT_META } from '../registry';
import { carriedAnswer } from './carried-answers';
import { paintFirst } from './first-paint';
import { reportDeadShell } from './dead-shell';
import { readBoot } from './read-boot';
import { applyLook, knownIdentity } from './site';

readBoot((boot) => {
  const site = knownIdentity();
  if (site) applyLook(site);
  // A pinned tab has a banner, and releases that are not known yet.
  if (boot.pinned || !document.querySelector(`meta[name=${FIRST_PAINT_META}]`)) return;
  reportDeadShell(boot);
  paintFirst(boot, site);
}, carriedAnswer);
