import { startTestServer, throwawayData } from '../processes';

declare global {
  var stopTestApi: (() => Promise<void>) | undefined;
}

export default async function startApi(): Promise<void> {
  const { dataDir, remove } = await throwawayData();
  const { url, stop } = await startTestServer(dataDir, { args: ['start', '--demo', '--api-only'] });
  process.env.BOUTURE_TEST_SERVER = JSON.stringify({ url, dataDir });
  globalThis.stopTestApi = () => stop().then(remove);
}
