// Types that find the route of a path as a call writes it, such as `/announces/${id}?size=4`.
import type { ApiAnswers, ApiRoute } from './schemas';

export type GetRoute = Extract<ApiRoute, `GET ${string}`>;
export type PostRoute = Extract<ApiRoute, `POST ${string}`>;
export type DeleteRoute = Extract<ApiRoute, `DELETE ${string}`>;
export type ListRoute = {
  [Route in GetRoute]: ApiAnswers[Route] extends unknown[] ? Route : never;
}[GetRoute];

type Filled<Path, Id extends number> = Path extends `${infer Start}/:${infer Rest}`
  ? Rest extends `${infer Name}/${infer End}`
    ? `${Start}/${Name extends 'id' ? Id : string}${Filled<`/${End}`, Id>}`
    : `${Start}/${Rest extends 'id' ? Id : string}`
  : Path & string;

/** The paths of some routes: `PathOf<'GET /events/:id'>` is `/events/${number}`. */
export type PathOf<
  Route extends ApiRoute,
  Id extends number = number,
> = Route extends `${string} ${infer Path}` ? Filled<Path, Id> : never;

type WithoutQuery<Path> = Path extends `${infer Start}?${string}` ? Start : Path;

/** A segment that is any string, such as a parameter of the page's address, stands for an id. */
type WithIds<Path> = Path extends `${infer Segment}/${infer Rest}`
  ? `${WithIds<Segment>}/${WithIds<Rest>}`
  : string extends Path
    ? '0'
    : Path & string;

type RouteAt<Routes extends ApiRoute, Path> = Routes extends unknown
  ? WithIds<WithoutQuery<Path>> extends PathOf<Routes>
    ? Routes
    : never
  : never;

/** Whether a path leads to a team's own server, or has a part that could be anything and so make it a route's. */
type IsOpen<Routes extends ApiRoute, Path extends string> = Path extends `/services/${string}`
  ? true
  : [Extract<`/services${Path}` | PathOf<Routes, 0>, WithoutQuery<Path>>] extends [never]
    ? false
    : true;

/** `Path`, if one of `Routes` can have it. Otherwise their paths, so that the type check fails and names them. */
export type ApiPath<Routes extends ApiRoute, Path extends string> = Path extends unknown
  ? [RouteAt<Routes, Path>, IsOpen<Routes, Path>] extends [never, false]
    ? PathOf<Routes>
    : Path
  : never;

/** What the route at `Path` answers. It is `Stated` where the contract cannot say. */
export type ApiAnswer<Routes extends ApiRoute, Path extends string, Stated> = Path extends unknown
  ? unknown extends ([RouteAt<Routes, Path>] extends [never] ? unknown : ApiAnswers[RouteAt<Routes, Path>])
    ? Stated
    : ApiAnswers[RouteAt<Routes, Path>]
  : never;

/** An item of the list at `Path`. */
export type ApiItem<Path extends string, Stated> = Path extends unknown
  ? [RouteAt<ListRoute, Path>] extends [never]
    ? Stated
    : ApiAnswers[RouteAt<ListRoute, Path>][number]
  : never;
