import type { Announce } from '@bouture/shared/contract';
import { Container, media, type MessageId } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { css, styled } from 'styled-components';

/** Holds a page's content, then its BottomBar. What takes the focus in the content scrolls clear of the bar. */
export const BottomBarPage = styled.div`
  --bar-height: 4.75rem;
  display: flex;
  flex-direction: column;
  min-height: calc(100dvh - var(--header-height));

  > :first-of-type {
    padding-bottom: var(--space-6);

    :is(a, button) {
      scroll-margin-bottom: calc(var(--bar-height) + var(--space-4));
    }
  }
`;

/* Sticky, so that it holds to the bottom of the screen and yet comes to rest above the footer. */
const Bar = styled.div`
  position: sticky;
  bottom: 0;
  z-index: 5;
  margin-top: auto;
  border-top: 1px solid var(--color-line);
  background: var(--color-surface);
  box-shadow: 0 -10px 28px -18px rgb(52 44 22 / 30%);
`;

/* The bar's height is fixed, whatever the title or the name. */
const oneLine = css`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

const Row = styled(Container)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-6);
  height: var(--bar-height);

  > button > span {
    ${oneLine}
    line-height: 1.4;
  }

  > :is(a, button) {
    flex: 1;
    min-width: 0;

    @media ${media.tablet} {
      flex: none;
      max-width: 50%;
    }
  }
`;

const Summary = styled.div`
  min-width: 0;
  color: var(--color-ink-soft);
  font-size: var(--text-sm);

  p {
    ${oneLine}
  }
  p:first-child {
    color: var(--color-leaf-deep);
    font: 500 var(--text-lg) / 1.4 var(--font-display);
  }

  @media ${media.mobile} {
    display: none;
  }
`;

function stateOf({ kind, status, availability, expired }: Announce): MessageId {
  if (status !== 'accepted') return `status.${status}`;
  if (expired) return 'details.expired.title';
  if (kind === 'wanted') return availability === 'given' ? 'wanted.found' : 'details.wanted';
  return availability === 'available' ? 'details.free' : `availability.${availability}`;
}

export function BottomBar({ announce, children }: { announce: Announce; children: ReactNode }): ReactNode {
  return (
    <Bar>
      <Row>
        <Summary>
          <p>{announce.title}</p>
          <p>
            <FormattedMessage id={stateOf(announce)} values={{ city: announce.city }} />
          </p>
        </Summary>
        {children}
      </Row>
    </Bar>
  );
}
