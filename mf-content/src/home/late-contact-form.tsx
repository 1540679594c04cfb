import { ButtonLink } from '@bouture/shared/ui';
import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const Place = styled.div`
  display: grid;
  place-items: center;
  min-height: 30rem;
`;

/** Few visitors reach the form, so its code comes as it nears the screen. Until then, a link stands in for it. */
export function LateContactForm(): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState<{ ContactForm: ComponentType }>();

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting))
          import('../contact/contact-form').then(setLoaded, () => undefined);
      },
      { rootMargin: '800px' },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  if (loaded) return <loaded.ContactForm />;
  return (
    <Place ref={place}>
      <ButtonLink to="/contact" color="green" size="lg">
        <FormattedMessage id="contact.title" />
      </ButtonLink>
    </Place>
  );
}
