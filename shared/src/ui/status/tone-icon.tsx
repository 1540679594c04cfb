import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Tone } from './tone';

const ICONS = { success: CircleCheck, info: Info, warning: TriangleAlert, error: CircleAlert };

export function ToneIcon({ tone }: { tone: Tone }): ReactElement {
  const Icon = ICONS[tone];
  return <Icon size={20} style={{ color: 'var(--tone)', marginTop: 2 }} />;
}
