import { Picture, plantsPlaceholder } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Thumbnail = styled(Picture)`
  flex: none;
  width: 3rem;
  border-radius: var(--radius-md);
`;

export function PlantThumbnail({ path }: { path: string | null }): ReactNode {
  return <Thumbnail path={path} alt="" sizes="3rem" ratio="1" fallback={plantsPlaceholder} />;
}
