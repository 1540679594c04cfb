// The transitions that take a release away from visitors.
import { SHELL } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { canaryOf, knownApp, liveVersion, previousVersion, servedVersions, without } from './ledger';
import type { AppLedger, Ledger } from './ledger';
import { makeLive, rolledBackWarning } from './transitions';

function markRolledBack(app: AppLedger, version: string): void {
  app.rolledBack = [...without(app.rolledBack, version), version];
  const record = app.records[version];
  if (record) record.rolledBackAt = new Date().toISOString();
}

function withdrawCanary(name: string, app: AppLedger, version: string): string {
  markRolledBack(app, version);
  app.candidate = undefined;
  return `${name} ${version} is withdrawn`;
}

/** Every release that came after `version` is marked. A staged build stays staged. */
function goBackTo(name: string, app: AppLedger, version: string): string {
  const [live, staged] = [liveVersion(app), app.candidate];
  const warning = live ? rolledBackWarning(name, app, version) : '';
  const index = app.history.indexOf(version);
  for (const later of app.history.splice(index < 0 ? -1 : index + 1)) markRolledBack(app, later);
  makeLive(app, version);
  if (staged?.version !== version) app.candidate = staged;
  const kept = app.candidate
    ? `; ${app.candidate.version} stays staged, until \`bouture discard ${name}\``
    : '';
  return `${name} ${version} is live again${live ? `, in place of ${live}` : ''}${kept}${warning}`;
}

/** Withdraws the canary; or else undoes a removal; or else goes one release back. */
export function rollback(ledger: Ledger, name: string): string {
  const app = knownApp(ledger, name);
  const canary = canaryOf(app);
  if (canary)
    return `${withdrawCanary(name, app, canary.version)}; ${liveVersion(app) ?? 'nothing'} stays live`;
  const previous = previousVersion(app);
  if (previous) return goBackTo(name, app, previous);
  const cures = [
    name !== SHELL && `\`bouture remove ${name}\` takes it off the site`,
    app.candidate && `\`bouture discard ${name}\` drops its staged build`,
  ];
  throw new Refusal(
    [`${name} has no earlier release to go back to`, ...cures].filter(Boolean).join('; ') + '.',
  );
}

/** Gives everyone a release that visitors have had. `typed` is its version, or the start of it. */
export function rollbackTo(ledger: Ledger, name: string, typed: string): string {
  const app = knownApp(ledger, name);
  const start = typed.trim().toLowerCase().replace(`${name}@`, '');
  const earlier = [...new Set([...app.history, ...app.rolledBack])].filter((other) => other in app.records);
  const [version, ...others] = earlier.filter((other) => start.length >= 4 && other.startsWith(start));
  if (!version || others.length > 0) {
    throw new Refusal(
      `${JSON.stringify(typed)} is not one of the releases of ${name} that visitors have had: ${earlier.join(', ')}.`,
    );
  }
  const canary = canaryOf(app);
  if (canary?.version === version)
    throw new Refusal(`${name} ${version} is the canary: \`bouture promote ${name}\` gives it to everyone.`);
  if (version === liveVersion(app)) {
    if (canary) return rollback(ledger, name);
    throw new Refusal(`${name} ${version} is live already, so visitors would get nothing else.`);
  }
  return [canary && withdrawCanary(name, app, canary.version), goBackTo(name, app, version)]
    .filter(Boolean)
    .join('; ');
}

export function remove(ledger: Ledger, name: string): string {
  if (name === SHELL) throw new Refusal('The shell cannot be removed: there is no site without it.');
  const app = knownApp(ledger, name);
  for (const version of servedVersions(app)) markRolledBack(app, version);
  const candidate = app.candidate ? `, without its candidate ${app.candidate.version}` : '';
  app.candidate = undefined;
  app.removed = true;
  return `${name} is removed from the site; a rollback brings it back${candidate}`;
}
