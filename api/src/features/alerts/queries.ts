import { MAX_ALERTS, type Alert } from '@bouture/shared/contract';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { only, type Database } from '../../database/database';
import { ApiError, found } from '../../http/api-error';
import { fold } from '../../services/words/words';
import { originOf, type Filters } from '../announces/filters';
import { keysOfAlert } from './keys';
import { TOO_MANY_ALERTS } from './problems';
import { alertMatches, alerts } from './tables';

type Row = typeof alerts.$inferSelect;

export function present({ id, kind, q, category, near, radiusKm, paused, createdAt }: Row): Alert {
  return { id, kind, q, category, near, radius_km: radiusKm, paused, created_at: createdAt.toISOString() };
}

export function alertsOf(db: Database, userId: number): Promise<Row[]> {
  return db.select().from(alerts).where(eq(alerts.userId, userId)).orderBy(alerts.id);
}

const identityOf = ({
  kind,
  q,
  category,
  town,
  radiusKm,
}: Pick<Row, 'kind' | 'q' | 'category' | 'town' | 'radiusKm'>): string =>
  JSON.stringify([kind, fold(q).replace(/\s+/g, ' '), category, radiusKm && town, radiusKm]);

/** For a locked member. Saving a search again gives the same alert, and ends its pause. */
export async function saveAlert(
  tx: Database,
  userId: number,
  filters: Filters,
): Promise<{ alert: Alert; isNew: boolean }> {
  const { kind = 'offer', q = '', category = null, near = '', radius_km: radiusKm = null } = filters;
  const search = { kind, q, category, near, radiusKm, town: near || radiusKm ? originOf(near).code : null };
  const saved = await alertsOf(tx, userId);
  const same = saved.find((alert) => identityOf(alert) === identityOf(search));
  if (!same && saved.length >= MAX_ALERTS) throw new ApiError(TOO_MANY_ALERTS);
  const rows = await (same
    ? tx.update(alerts).set({ paused: false }).where(eq(alerts.id, same.id)).returning()
    : tx
        .insert(alerts)
        .values({ userId, ...search, ...keysOfAlert(search), createdAt: new Date() })
        .returning());
  return { alert: present(only(rows)), isNew: !same };
}

export async function deleteAlert(tx: Database, userId: number, id: number): Promise<void> {
  const [deleted] = await tx
    .delete(alerts)
    .where(and(eq(alerts.id, id), eq(alerts.userId, userId)))
    .returning();
  found(deleted);
}

export function matchesOf(db: Database, userId: number): SQL {
  return inArray(
    alertMatches.alertId,
    db.select({ id: alerts.id }).from(alerts).where(eq(alerts.userId, userId)),
  );
}

/** The searches stay, so a click by mistake loses none. */
export function pauseAlerts(db: Database, userId: number): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.update(alerts).set({ paused: true }).where(eq(alerts.userId, userId));
    await tx.delete(alertMatches).where(matchesOf(tx, userId));
  });
}

export async function rereadAlerts(tx: Database, ids: number[]): Promise<void> {
  for (const alert of await tx.select().from(alerts).where(inArray(alerts.id, ids)))
    await tx.update(alerts).set(keysOfAlert(alert)).where(eq(alerts.id, alert.id));
}
