import { Component, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { findFillers, type ModuleRef } from '../../registry';
import type { AnySlot } from '../../runtime/services';
import { Failure } from './failure';
import { useHost } from './host-context';
import { RemoteScope } from './remote-scope';
import { tryAgain } from '../remotes/try-again';

/** Wrapped, since anything can be thrown. */
type Thrown = { error: unknown } | undefined;

class Boundary extends Component<{ fallback: (error: unknown) => ReactNode; children: ReactNode }> {
  override state: { thrown?: Thrown } = {};

  static getDerivedStateFromError(error: unknown): { thrown: Thrown } {
    return { thrown: { error } };
  }

  override render(): ReactNode {
    return this.state.thrown ? this.props.fallback(this.state.thrown.error) : this.props.children;
  }
}

function Filler({ app, module, props, loading, failed }: ModuleRef & AnySlot): ReactNode {
  const { remotes, language, store, monitor } = useHost();
  const [state, setState] = useState<{ Content?: ComponentType; thrown?: Thrown }>({
    Content: remotes.loaded({ app, module }),
  });

  useEffect(() => void monitor?.(app, 'filler'), [monitor, app]);
  useEffect(() => {
    if (state.Content ?? state.thrown) return;
    remotes.load({ app, module }, store.get(language.current)).then(
      (Content) => setState({ Content }),
      (error: unknown) => setState({ thrown: { error } }),
    );
  }, [app, module, remotes, language, store, state]);

  const fallback = (error: unknown): ReactNode => (
    <Failure app={app} error={error}>
      {failed?.(() => void tryAgain(app, () => setState({})))}
    </Failure>
  );
  if (state.thrown) return fallback(state.thrown.error);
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
