import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Container } from './container';
import { DocumentTitle } from './document-title';
import { HeadingRow } from './heading-row';

const Frame = styled(Container)`
  padding-block: clamp(var(--space-6), 5vw, var(--space-8)) clamp(var(--space-8), 8vw, var(--space-9));
`;

interface PageProps {
  title: string;
  /** Names the tab after something other than the page, such as its open dialog. */
  documentTitle?: string;
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({
  title,
  documentTitle = title,
  narrow,
  children,
  ...heading
}: PageProps): ReactElement {
  return (
    <Frame $narrow={narrow}>
      <DocumentTitle title={documentTitle} />
      <HeadingRow {...heading}>
        <h1 tabIndex={-1}>{title}</h1>
      </HeadingRow>
      {children}
    </Frame>
  );
}
