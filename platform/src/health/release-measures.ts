import { FAULT_KINDS, VITALS, type ReleaseHealth } from '@bouture/shared/registry';
import type { FastifyInstance } from 'fastify';
import type { ReleaseStore } from '../releases/store';
import { readSiteHealth } from './site-health';

type Reading = [labels: Record<string, string>, value: number | undefined];

/** Adds the figures of the live releases and the candidates to the server's metrics. */
export function measureReleases({ addMeasure }: FastifyInstance, store: ReleaseStore): void {
  // The measures of one scrape are read side by side, and share one reading.
  let reading: ReturnType<typeof readSiteHealth> | undefined;

  function measure(
    name: string,
    help: string,
    label: string[],
    readingsOf: (release: ReleaseHealth, alarm: boolean) => Reading[],
  ): void {
    async function read(): Promise<[Record<string, string>, number][]> {
      const { apps } = await (reading ??= readSiteHealth(store).finally(() => (reading = undefined)));
      return apps.flatMap(({ app, releases, alarm }) =>
        releases
          .filter(({ status }) => status === 'live' || status === 'candidate')
          .flatMap((release) =>
            readingsOf(release, alarm).flatMap(([labels, value]): [Record<string, string>, number][] =>
              value === undefined ? [] : [[{ app, version: release.version, ...labels }, value]],
            ),
          ),
      );
    }
    addMeasure?.({ name: `bouture_release_${name}`, help, labelNames: ['app', 'version', ...label], read });
  }

  measure('info', 'A release that is live, or a candidate', ['status'], ({ status }) => [[{ status }, 1]]);
  measure('alarm', '1 if a live release has started failing', [], ({ status }, alarm) => [
    [{}, Number(alarm && status === 'live')],
  ]);
  measure('views_total', 'Views of a release, on the whole site', [], ({ counts }) => [[{}, counts.views]]);
  measure('faults_total', 'Faults that browsers reported', ['kind'], ({ counts }) =>
    FAULT_KINDS.map((kind) => [{ kind }, counts[kind]]),
  );
  measure('vital', 'The 75th percentile: LCP and INP in milliseconds, and CLS', ['vital'], ({ vitals }) =>
    VITALS.map((vital) => [{ vital }, vitals[vital]]),
  );
}
