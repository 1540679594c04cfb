import { Container, Section } from '@bouture/shared/ui';
import { BookOpen, Gift, MessagesSquare, Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Band } from '../band';
import { Points } from '../points';

const FEATURES = [
  ['give', Gift],
  ['adopt', Sprout],
  ['talk', MessagesSquare],
  ['learn', BookOpen],
] as const;

export function Features(): ReactElement {
  const { formatMessage } = useIntl();
  const points = FEATURES.map(([name, Icon]) => ({
    Icon,
    title: formatMessage({ id: `home.features.${name}.title` }),
    text: formatMessage({ id: `home.features.${name}.text` }),
  }));
  return (
    <Band $ground="sage">
      <Container>
        <Section title={formatMessage({ id: 'home.features.title' })}>
          <Points points={points} />
        </Section>
      </Container>
    </Band>
  );
}
