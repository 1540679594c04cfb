import type { AppHealth } from '@bouture/shared/registry';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { AppBadge } from './badges';
import { faultsIn } from './figures/hours';
import { Remark } from './text-styles';

const Tiles = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  gap: var(--space-3);

  a {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    padding: clamp(var(--space-3), 2vw, var(--space-4));
    border: 1px solid var(--color-line);
    border-radius: var(--radius-md);
    background: var(--color-surface);
    color: var(--color-leaf-deep);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--color-leaf);
  }
  a[data-alarm='true'] {
    border-color: var(--color-error);
  }
  strong {
    font: 500 var(--text-lg) / 1.2 var(--font-display);
  }
`;

/** Every app at a glance, each leading to its panel. */
export function Overview({ apps }: { apps: AppHealth[] }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Tiles aria-label={formatMessage({ id: 'board.apps' })}>
      {apps.map((health) => {
        const counts = health.releases.find(({ status }) => status === 'live')?.counts;
        return (
          <a key={health.app} href={`#app-${health.app}`} data-alarm={health.alarm}>
            <strong translate="no">{health.app}</strong> <AppBadge health={health} />{' '}
            {counts && (
              <Remark>
                {formatMessage({ id: 'figures.totals' }, { views: counts.views, faults: faultsIn(counts) })}
              </Remark>
            )}
          </a>
        );
      })}
    </Tiles>
  );
}
