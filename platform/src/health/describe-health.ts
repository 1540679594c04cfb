import {
  comparedReleases,
  FAULT_KINDS,
  VITALS,
  type AppHealth,
  type ReleaseHealth,
  type SiteHealth,
} from '@bouture/shared/registry';
import { alignColumns } from '../releases/table';
import { describeJudging } from './assess';

const FAULT_LABELS = {
  load: 'Load failures',
  render: 'Render errors',
  uncaught: 'Uncaught errors',
  api: 'Failed API calls',
};

function roleOf({ status, percent, rollout }: ReleaseHealth): string {
  return percent ? `${rollout ? 'rollout' : 'canary'} ${percent}%` : status;
}

function describeApp(health: AppHealth): string[] {
  const { app, judging, alarm } = health;
  const releases = comparedReleases(health);
  if (releases.length === 0) return [`${app} is not on the site.`];
  const row = (label: string, cell: (release: ReleaseHealth) => string): string[] => [
    label,
    ...releases.map(cell),
  ];
  const table = alignColumns([
    row(app, (release) => `${roleOf(release)} ${release.version}`),
    row('  Views', ({ counts }) => String(counts.views)),
    ...FAULT_KINDS.map((kind) =>
      row(`  ${FAULT_LABELS[kind]}`, ({ counts: { views, [kind]: count } }) =>
        count > 0 && views > 0 ? `${count} (${((100 * count) / views).toFixed(1)}%)` : String(count),
      ),
    ),
    ...VITALS.map((vital) =>
      row(`  ${vital}, p75`, ({ vitals: { [vital]: value } }) =>
        value === undefined ? '-' : `${value}${vital === 'CLS' ? '' : ' ms'}`,
      ),
    ),
  ]);
  const errors = releases.flatMap(({ version, errors: common }) => [
    ...(common.length > 0 ? [`  Commonest errors of ${version}:`] : []),
    ...alignColumns(common.map(({ count, kind, name, place }) => [`    ${count}×`, kind, name, place ?? ''])),
  ]);
  return [
    ...table,
    ...errors,
    ...(judging ? [`  The canary: ${describeJudging(judging)}.`] : []),
    ...(alarm ? [`  The live release has started failing: \`bouture rollback ${app}\` goes back.`] : []),
  ];
}

export function describeHealth({ apps }: SiteHealth): string[] {
  return apps.length > 0
    ? apps.flatMap((app) => ['', ...describeApp(app)]).slice(1)
    : ['Nothing is deployed.'];
}
