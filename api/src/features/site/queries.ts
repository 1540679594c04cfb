import type { Site } from '@bouture/shared/contract';
import { only, type Database } from '../../database/database';
import type { Write } from '../../services';
import { revise, type Revision } from '../../services/editing/revision';
import { picturePath } from '../../services/pictures/paths';
import { readSiteProfile, UNEDITED_PROFILE } from '../../services/site/profile';
import { siteProfile, type SiteProfile } from '../../services/site/tables';
import { shadesOf } from './color';
import { profileAfter, type SiteForm } from './site-form';

function siteOf(profile: SiteProfile): Site {
  return {
    name: profile.name,
    tagline: { fr: profile.taglineFr, en: profile.taglineEn },
    logo: profile.picture && picturePath(profile.picture),
    color: profile.color,
    shades: shadesOf(profile.color),
    contact_email: profile.contactEmail || null,
    about: { fr: profile.aboutFr, en: profile.aboutEn },
    privacy: { fr: profile.privacyFr, en: profile.privacyEn },
    legal: {
      publisher: profile.legalPublisher,
      director: profile.legalDirector,
      host: profile.legalHost,
      controller: profile.legalController,
      retention: profile.legalRetention,
    },
    updated_at: profile.updatedAt.toISOString(),
  };
}

export async function readSite(db: Database): Promise<Site> {
  return siteOf(await readSiteProfile(db));
}

export async function editSite(tx: Write, edit: SiteForm & Revision): Promise<Site> {
  // Two first edits need a row to take turns on.
  await tx.insert(siteProfile).values(UNEDITED_PROFILE).onConflictDoNothing();
  const before = only(await tx.select().from(siteProfile).for('update'));
  const wanted = profileAfter(before, edit);
  const revised = await revise(tx, before, wanted, edit);
  if (revised) await tx.update(siteProfile).set({ ...wanted, ...revised });
  return siteOf({ ...wanted, ...revised });
}
