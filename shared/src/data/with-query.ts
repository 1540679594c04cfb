export type Query = Record<string, string | number | undefined>;

/** Adds the values that are not empty, in one order, so that the same query always has the same cache key. */
export function withQuery<Path extends string>(
  path: Path,
  query: Query,
): NoInfer<Path | `${Path}?${string}`> {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') params.set(name, String(value));
  }
  params.sort();
  const search = params.toString();
  return search ? `${path}?${search}` : path;
}
