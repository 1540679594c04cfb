import type { Language, Plant } from '@bouture/shared/contract';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function PlantName({ of: { latin, names } }: { of: Plant }): ReactNode {
  const common = capitalized(names[useIntl().locale as Language]);
  const inLatin = <i lang="la">{latin}</i>;
  return common === latin ? (
    inLatin
  ) : (
    <>
      {common} ({inLatin})
    </>
  );
}
