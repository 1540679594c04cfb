import { Button, Cluster } from '@bouture/shared/ui';
import type { ReactNode } from 'react';

interface Props<Item> {
  label: string;
  items: Item[];
  onPick: (item: Item) => void;
  children: (item: Item) => string;
}

/** Buttons under a field rather than a list over the page, which a phone's keyboard would hide. */
export function Suggestions<Item>({ label, items, onPick, children: textOf }: Props<Item>): ReactNode {
  return (
    <Cluster $gap={2} role="group" aria-label={label}>
      {items.map((item) => (
        <Button key={textOf(item)} variant="outline" color="green" size="sm" onClick={() => onPick(item)}>
          {textOf(item)}
        </Button>
      ))}
    </Cluster>
  );
}
