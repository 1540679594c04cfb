import { DocumentTitle, Panel } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import letter from '../pictures/letter.svg';
import { TopBar } from './top-bar';

const Sheet = styled(Panel)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
  width: min(34rem, 100% - 2 * var(--page-gutter));
  margin: clamp(0rem, 4dvh, var(--space-8)) auto 0;
  text-align: center;

  > img {
    width: 14rem;
    aspect-ratio: 4 / 3;
    margin-inline: auto;
  }
  h1 {
    margin-bottom: var(--space-3);
    font-size: var(--text-2xl);
  }
  h1 + p {
    color: var(--color-ink-soft);
  }

  /* The buttons' long labels need the whole width of a phone. */
  @media (max-width: 479px) {
    padding: 0;
    border: 0;
    background: none;
  }
`;

const Frame = styled.div`
  padding-bottom: var(--space-7);
`;

interface LetterPageProps {
  title: string;
  lead: ReactNode;
  children?: ReactNode;
}

/** A page about a mailed link. Title and lead are announced when they change. */
export function LetterPage({ title, lead, children }: LetterPageProps): ReactElement {
  return (
    <Frame>
      <DocumentTitle title={title} />
      <TopBar />
      <Sheet>
        <img src={letter} alt="" />
        <div aria-live="polite">
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
        {children}
      </Sheet>
    </Frame>
  );
}
