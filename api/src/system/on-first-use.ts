/** For a table that takes a while to build, and that most commands never read. */
export function onFirstUse<Value extends object>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
