import { ArrowRight } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../buttons/button-link';
import { HeadingRow } from './heading-row';

const Frame = styled.section`
  padding-block: clamp(var(--space-6), 4.5vw, 3.5rem);
`;

interface SectionProps {
  title: ReactNode;
  eyebrow?: ReactNode;
  lead?: ReactNode;
  action?: { to: string; label: ReactNode };
  id?: string;
  className?: string;
  children?: ReactNode;
}

export function Section({ title, eyebrow, lead, action, ...frame }: SectionProps): ReactElement {
  const titleId = useId();
  const link = action && (
    <ButtonLink to={action.to} variant="text" color="green" size="md">
      {action.label}
      <ArrowRight />
    </ButtonLink>
  );
  return (
    <Frame aria-labelledby={titleId} {...frame}>
      <HeadingRow eyebrow={eyebrow} lead={lead} actions={link}>
        <h2 id={titleId}>{title}</h2>
      </HeadingRow>
      {frame.children}
    </Frame>
  );
}
