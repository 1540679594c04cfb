export default async function stopApi(): Promise<void> {
  await globalThis.stopTestApi?.();
}
