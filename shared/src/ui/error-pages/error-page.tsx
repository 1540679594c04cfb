import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Container } from '../layout/container';
import { DocumentTitle } from '../layout/document-title';

const Frame = styled(Container)`
  display: grid;
  justify-items: center;
  align-content: center;
  gap: var(--space-5);
  min-height: 70vh;
  padding-block: var(--space-7) var(--space-8);
  text-align: center;

  img {
    width: min(100%, 24rem);
    aspect-ratio: 4 / 3;
    object-fit: contain;
  }
`;

interface ErrorPageProps {
  title: string;
  picture?: string;
  children: ReactNode;
}

export function ErrorPage({ title, picture, children }: ErrorPageProps): ReactElement {
  return (
    <Frame $narrow>
      <DocumentTitle title={title} />
      {picture && <img src={picture} alt="" />}
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </Frame>
  );
}
