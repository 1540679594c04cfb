import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

export const LeafIcon = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 3rem;
  height: 3rem;
  border-radius: var(--radius-sm) 1.375rem;
  background: var(--color-leaf);
  color: var(--color-paper);
`;

const List = styled.ul`
  display: grid;
  gap: var(--space-6);
  padding: 0;
  list-style: none;

  li {
    display: flex;
    gap: var(--space-4);
  }
  h3 {
    margin-bottom: var(--space-1);
    font-size: 1.3125rem;
  }
  p {
    color: var(--color-ink-soft);
  }

  @media (min-width: 640px) {
    grid-template-columns: repeat(2, 1fr);
  }
  @media (min-width: 1024px) {
    grid-template-columns: repeat(4, 1fr);

    li {
      flex-direction: column;
    }
  }
`;

interface Point {
  Icon: LucideIcon;
  title: string;
  text: string;
}

/** Four short statements side by side, each under its icon. */
export function Points({ points }: { points: Point[] }): ReactElement {
  return (
    <List>
      {points.map(({ Icon, title, text }) => (
        <li key={title}>
          <LeafIcon>
            <Icon strokeWidth={1.6} />
          </LeafIcon>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </List>
  );
}
