import { createMember, postPlant, type TestServer } from '@bouture/platform/testing/server';
import type { MeasuredPage } from './part';

export const PLANT_CARD = 'main a[href$="/details"]';
const PAGE_SIZE = 15;

/** Fills the list's first page with plants that have these photos, and names the pages to measure. */
export async function postPlants(api: TestServer, photos: Buffer[]): Promise<MeasuredPage[]> {
  let latest = 0;
  for (let index = PAGE_SIZE - 1; index >= 0; index--) {
    const photo = new File([new Uint8Array(photos[index % photos.length] ?? [])], 'plant.jpg');
    ({ id: latest } = await postPlant(
      api,
      await createMember(api),
      { title: `Bouture ${index + 1}` },
      photo,
    ));
  }
  return [
    { name: 'home', path: '/', data: PLANT_CARD },
    { name: 'list', path: '/announcements', data: PLANT_CARD },
    { name: 'details', path: `/announcements/${latest}/details`, data: 'main h1' },
  ];
}
