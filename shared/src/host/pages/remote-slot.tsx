import { Component, useEffect, useState, type ReactNode } from 'react';
import { findFillers, type ModuleRef } from '../../registry';
import type { AnySlot } from '../../runtime/services';
import { useHost } from './host-context';
import { RemoteScope } from './remote-scope';
import { tryAgain } from '../remotes/try-again';

class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

function Filler({ app, module, props, loading, failed }: ModuleRef & AnySlot): ReactNode {
  const { remotes, language, store } = useHost();
  const [state, setState] = useState({ Content: remotes.loaded({ app, module }), failed: false });

  useEffect(() => {
    if (state.Content || state.failed) return;
    remotes.load({ app, module }, store.get(language.current)).then(
      (Content) => setState({ Content, failed: false }),
      () => setState({ Content: undefined, failed: true }),
    );
  }, [app, module, remotes, language, store, state]);

  const retry = (): void => setState({ Content: undefined, failed: false });
  const fallback = failed?.(() => void tryAgain(app, retry));
  if (state.failed) return fallback;
  if (!state.Content) return loading;
  return (
    <Boundary fallback={fallback}>
      <RemoteScope app={app}>
        <state.Content {...props} />
      </RemoteScope>
    </Boundary>
  );
}

export function RemoteSlot(slot: AnySlot): ReactNode {
  const { remotes, EmptySlot } = useHost();
  const fillers = findFillers(remotes.releases, slot.name);
  if (!fillers[0]) return EmptySlot && <EmptySlot name={slot.name} />;
  return fillers.map((ref) => <Filler key={slot.name + ref.app} {...slot} {...ref} />);
}
