// The type checker runs these cases: nothing imports this file.
import { defineCache, usePagedList, useResource, withQuery } from '../data';
import type { Api } from '../runtime';
import { useCreateForm } from '../ui';
import type { Announce, Article, CommunityEvent, Conversation, Place, User } from '.';

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
declare function typeOf<Actual>(value: Actual): { is: <Expected>(proof: Same<Actual, Expected>) => void };

declare const api: Api;
declare const id: number;
declare const text: string;
declare const maybe: number | undefined;
declare const list: '/articles' | '/events';
const cache = defineCache('cases', 1);

export async function answersComeFromTheContract(): Promise<void> {
  typeOf(await api.get('/user')).is<User>(true);
  typeOf(await api.get('/announces/accepted?size=4')).is<Announce[]>(true);
  typeOf(await api.get(`/announces/${id}`)).is<Announce>(true);
  typeOf(await api.get(`/announces/${text}`)).is<Announce>(true);
  typeOf(await api.get(`${list}/${id}`)).is<Article | CommunityEvent>(true);
  typeOf(await api.get(withQuery('/places', { postal_code: text }))).is<Place[]>(true);
  typeOf((await api.page('/articles')).items).is<Article[]>(true);
  typeOf(await api.post(`/conversations/${text}/read`)).is<Conversation>(true);
  typeOf(await api.post(`/users/${id}?_method=PUT`, {})).is<User>(true);
}

export async function wrongCallsFail(): Promise<void> {
  // @ts-expect-error -- no such path
  await api.get('/anounces/accepted');
  // @ts-expect-error -- a word is no id
  await api.get('/announces/trending');
  // @ts-expect-error -- no such path under an id
  await api.get(`/announces/${text}/likes`);
  // @ts-expect-error -- the path is relative to /api
  await api.get('/api/user');
  // @ts-expect-error -- the wrong method
  await api.post('/announces/accepted');
  // @ts-expect-error -- the wrong method
  await api.delete(`/conversations/${id}`);
  // @ts-expect-error -- the id is not filled in
  await api.get('/announces/:id');
  // @ts-expect-error -- the id is left out
  await api.delete('/announces/');
  // @ts-expect-error -- a query hides no wrong path
  await api.get(withQuery('/place', { postal_code: text }));
  // @ts-expect-error -- one of two paths is wrong
  await api.get(id > 0 ? '/user' : '/users');
  // @ts-expect-error -- not a list
  await api.page('/user');
  // @ts-expect-error -- no such file
  await api.download('/user/exports');
}

export async function otherPathsTakeTheStatedType(): Promise<string[][]> {
  typeOf(await api.get<string[]>('/wishes')).is<string[]>(true);
  typeOf(await api.get(text)).is<unknown>(true);
  await api.delete(`${text}/wishes`);
  await api.delete(`/services/seeds/wishes/${id}`);
  const wishes: string[] = await api.get('/services/seeds/wishes');
  const queued: string[] = await api.get(`/moderation/${text}`);
  const found: string[] = await api.get(`/articles${text}`);
  const added: string[] = await api.post(`/${text}/wishes`);
  return [wishes, queued, found, added, await api.get(withQuery(text, { id }))];
}

export function useTypedHooks(): void {
  typeOf(useResource(cache, maybe ? `/events/${maybe}` : undefined).data).is<CommunityEvent | undefined>(
    true,
  );
  typeOf(useResource(cache, '/users/announces/other', { id }).data).is<Announce[] | undefined>(true);
  typeOf(useResource<string>(cache, '/wishes').data).is<string | undefined>(true);
  typeOf(usePagedList(cache, '/articles').items).is<Article[] | undefined>(true);
  // @ts-expect-error -- no such path
  useResource(cache, '/event');
  // @ts-expect-error -- a body makes it a POST
  useResource(cache, '/user', { id });
  // @ts-expect-error -- no such list
  usePagedList(cache, '/announces');

  const form = { kind: 'cases', subject: '', blank: { title: '' }, body: () => ({}), nameOf: () => '' };
  const options = { ...form, validate: () => ({}), onDone: () => undefined };
  useCreateForm({
    ...options,
    route: '/articles',
    onStored: (item) => typeOf(item).is<Article | null>(true),
  });
  // @ts-expect-error -- no such path
  useCreateForm({ ...options, route: '/article' });
}
