import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Prose = styled.div`
  display: grid;
  gap: 1em;
  font-size: 1.0625rem;
  line-height: 1.7;
`;

export function Paragraphs({ text, className }: { text: string; className?: string }): ReactElement {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return (
    <Prose className={className}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </Prose>
  );
}
