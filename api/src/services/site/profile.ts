import { DEFAULT_IDENTITY } from '@bouture/shared/contract';
import type { Database } from '../../database/database';
import { prepared } from '../../database/prepared';
import { siteProfile, type SiteProfile } from './tables';

export const UNEDITED_PROFILE: SiteProfile = {
  id: 1,
  name: DEFAULT_IDENTITY.name,
  taglineFr: DEFAULT_IDENTITY.tagline.fr,
  taglineEn: DEFAULT_IDENTITY.tagline.en,
  picture: null,
  color: DEFAULT_IDENTITY.color,
  contactEmail: '',
  aboutFr: '',
  aboutEn: '',
  privacyFr: '',
  privacyEn: '',
  legalPublisher: '',
  legalDirector: '',
  legalHost: '',
  legalController: '',
  legalRetention: '',
  updatedAt: new Date(DEFAULT_IDENTITY.updated_at),
};

const selectProfile = prepared((db) => db.select().from(siteProfile));

/** Read at each use, so that an edit holds at once on every process. */
export async function readSiteProfile(db: Database): Promise<SiteProfile> {
  const [profile = UNEDITED_PROFILE] = await selectProfile(db, {});
  return profile;
}
