import { ANNOUNCEMENTS_PATH } from '@bouture/shared/contract';
import { Link } from '@bouture/shared/router';
import { useLanguage, useSite } from '@bouture/shared/runtime';
import { Container, Logo } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useMenu } from './use-menu';

const QUICK_LINKS = [
  ['/', 'footer.home'],
  [ANNOUNCEMENTS_PATH, 'footer.announces'],
  ['/articles', 'footer.articles'],
  ['/events', 'footer.events'],
  ['/about', 'footer.about'],
] as const;

const Band = styled.footer`
  padding-block: var(--space-7) var(--space-5);
  border-top: 1px solid var(--color-line);
  background: var(--color-paper-deep);
  font-size: var(--text-sm);

  a {
    display: inline-block;
    padding-block: var(--space-2);
    text-decoration: none;
  }

  nav a:hover {
    text-decoration: underline;
  }
`;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3) var(--space-6);
  color: var(--color-ink-soft);

  & + & {
    margin-top: var(--space-5);
    padding-top: var(--space-4);
    border-top: 1px solid var(--color-line);
  }
`;

const Links = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
  font-weight: 600;
`;

export function Footer(): ReactNode {
  const { formatMessage } = useIntl();
  const [language] = useLanguage();
  const { footer } = useMenu();
  const { name: site, tagline, contact_email: email } = useSite();
  return (
    <Band>
      <Container>
        <Row>
          <div>
            <Link to="/" aria-label={formatMessage({ id: 'footer.homeAriaLabel' }, { site })}>
              <Logo alt={formatMessage({ id: 'footer.logoAlt' }, { site })} />
            </Link>
            <p>{tagline[language]}</p>
            {email && <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>}
          </div>
          <Links aria-label={formatMessage({ id: 'footer.quickLinksAriaLabel' })}>
            {QUICK_LINKS.map(([to, id]) => (
              <Link key={to} to={to}>
                {formatMessage({ id })}
              </Link>
            ))}
            {footer.map(({ to, label }) => (
              <Link key={to} to={to}>
                {label[language]}
              </Link>
            ))}
          </Links>
        </Row>
        <Row>
          <p>{formatMessage({ id: 'footer.copyright' }, { site, year: String(new Date().getFullYear()) })}</p>
          <Links aria-label={formatMessage({ id: 'footer.legalLinksAriaLabel' })}>
            <Link to="/legal-notice">{formatMessage({ id: 'footer.legalNotice' })}</Link>
            <Link to="/privacy-policy">{formatMessage({ id: 'footer.privacyPolicy' })}</Link>
          </Links>
        </Row>
      </Container>
    </Band>
  );
}
