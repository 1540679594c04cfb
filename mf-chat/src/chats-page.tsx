import { Navigate, useLocation } from '@bouture/shared/router';
import type { ReactNode } from 'react';
import { LIST_PATH } from './conversation-path';

export default function ChatsPage(): ReactNode {
  const { search } = useLocation();
  return <Navigate to={{ pathname: LIST_PATH, search }} replace />;
}
