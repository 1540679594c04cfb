import { useHost } from '@bouture/shared/host';
import type { Registry } from '@bouture/shared/registry';
import { useSession } from '@bouture/shared/runtime';
import { Button, Page, withMessages } from '@bouture/shared/ui';
import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Entrance } from './access/entrance';
import { useDeployToken } from './access/use-deploy-token';
import { Board } from './board';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { PageHeader } from './page-header';
import { RegistryContext } from './release-links';
import { useHealth } from './use-health';

function ReleasesPage({ registry }: { registry: Registry }): ReactNode {
  const { formatMessage } = useIntl();
  const { user, askToSignOut } = useSession();
  const sessionToken = useAtomValue(useHost().session.token);
  const [deployToken, keepDeployToken] = useDeployToken();
  const token = deployToken ?? sessionToken;
  const reading = useHealth(token);

  const { problem } = reading;
  const refused = problem !== 'unavailable' && problem && (deployToken ? 'token' : problem);
  /** The control that was used is about to leave the page. */
  const goOnWith = (given: string | null): void => {
    keepDeployToken(given);
    document.querySelector('h1')?.focus();
  };
  const leave = (deployToken ?? user) && (
    <Button variant="outline" color="green" onClick={deployToken ? () => goOnWith(null) : askToSignOut}>
      {formatMessage({ id: deployToken ? 'token.forget' : 'signIn.signOut' })}
    </Button>
  );

  return (
    <RegistryContext value={registry}>
      <PageHeader registry={registry} />
      <main>
        <Page
          title={formatMessage({ id: 'releases.title' })}
          lead={formatMessage({ id: 'releases.lead' })}
          actions={leave}
        >
          {token && !refused ? (
            <Board {...reading} />
          ) : (
            <Entrance
              refusal={refused ? formatMessage({ id: `refused.${refused}` }) : undefined}
              onSignedIn={() => goOnWith(null)}
              onToken={(given) => {
                goOnWith(given);
                reading.retry();
              }}
            />
          )}
        </Page>
      </main>
    </RegistryContext>
  );
}

export default withMessages(ReleasesPage, { fr, en });
