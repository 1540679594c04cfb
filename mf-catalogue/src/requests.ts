import type {
  Announce,
  ApiAnswers,
  Availability,
  Conversation,
  PathOf,
  Place,
  PlantMatch,
  PlantName,
  TownName,
} from '@bouture/shared/contract';
import { defineCache, useCacheWriter, usePagedList, useResource, withQuery } from '@bouture/shared/data';
import type { EditableList, PagedList, Query, Resource } from '@bouture/shared/data';
import type { Api } from '@bouture/shared/runtime';

const cache = defineCache('announcements', 4);

/** Full rows on a grid of two, three or four columns. */
const OWNER_LISTINGS = 12;

const pathOf = (id: number): PathOf<'GET /announces/:id'> => `/announces/${id}`;

export function useAcceptedAnnouncements(query: Query): PagedList<Announce> {
  return usePagedList(cache, '/announces/accepted', query);
}

export function useMyPosts(): EditableList<Announce> {
  return usePagedList(cache, '/user/announces');
}

export function useMemberPosts(id: number): PagedList<Announce> {
  return usePagedList(cache, `/members/${id}/announces`);
}

export function useAnnouncement(id: number): Resource<Announce> {
  return useResource(cache, pathOf(id));
}

/** Stores an announcement where `useAnnouncement` finds it, so that its details show at once. */
export function useMakeCurrent(): (announce: Announce) => void {
  const write = useCacheWriter<Announce>(cache);
  return (announce) => write(pathOf(announce.id), () => announce);
}

export function useOwnerListings(id: number): Resource<Announce[]> {
  return useResource(cache, `/users/announces/other?size=${OWNER_LISTINGS}`, { announce_id: id });
}

export function fetchAnnouncement(api: Api, id: number): Promise<Announce> {
  return api.get(pathOf(id));
}

export function createConversation(api: Api, { id, user }: Announce): Promise<Conversation> {
  return api.post('/conversations', { receiver_id: user.id, announce_id: id });
}

export function updatePost(api: Api, id: number, form: FormData): Promise<Announce> {
  return api.post(`${pathOf(id)}?_method=PUT`, form);
}

export function deletePost(api: Api, id: number): Promise<void> {
  return api.delete(pathOf(id));
}

export function setAvailability(api: Api, id: number, availability: Availability): Promise<Announce> {
  return api.post(`${pathOf(id)}/availability`, { availability });
}

export function reportPost(api: Api, id: number, reason: string): Promise<unknown> {
  return api.post(`${pathOf(id)}/reports`, { reason });
}

export function fetchPlaces(api: Api, postalCode: string, signal: AbortSignal): Promise<Place[]> {
  return api.get(withQuery('/places', { postal_code: postalCode }), { signal });
}

export function fetchTowns(api: Api, query: { q: string }, signal: AbortSignal): Promise<TownName[]> {
  return api.get(withQuery('/towns', query), { signal });
}

type TownAnswer = ApiAnswers['GET /towns/match'];

export function fetchTownOfAddress(api: Api, address: Query, signal: AbortSignal): Promise<TownAnswer> {
  return api.get(withQuery('/towns/match', address), { signal });
}

export function fetchNearestTown(api: Api, latitude: number, longitude: number): Promise<TownAnswer> {
  return api.post('/towns/nearest', { latitude, longitude });
}

export function fetchPlantNames(api: Api, query: { q: string }, signal: AbortSignal): Promise<PlantName[]> {
  return api.get(withQuery('/plants', query), { signal });
}

export function fetchPlantMatch(api: Api, post: Query, signal: AbortSignal): Promise<PlantMatch> {
  return api.get(withQuery('/plants/match', post), { signal });
}

export type Decision = { status: 'accepted' } | { status: 'rejected'; reason: string };

/** Refused with a 409 unless `post` is still the current version. */
export function reviewPost(api: Api, post: Announce, decision: Decision): Promise<Announce> {
  return api.post(`/moderation/announces/${post.id}`, { ...decision, updated_at: post.updated_at });
}
