import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Prose = styled.div`
  display: grid;
  gap: 1em;
  font-size: 1.0625rem;
  line-height: 1.7;
`;

interface ParagraphsProps {
  text: string;
  className?: string;
  /** Renders a line, as with `LinkedText`. */
  children?: (line: string) => ReactNode;
}

export function Paragraphs({ text, className, children }: ParagraphsProps): ReactElement {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return (
    <Prose className={className}>
      {lines.map((line, index) => (
        <p key={index}>{children ? children(line) : line}</p>
      ))}
    </Prose>
  );
}
