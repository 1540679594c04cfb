// Runs in the browser. The shell keeps what a remote first gave it, so that has to follow each edit by itself.
import { Component, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import { IntlProvider, useIntl, type IntlConfig } from 'react-intl';

type Messages = IntlConfig['messages'];

const components = new Map<string, ComponentType>();
const messagesByLanguage = new Map<string, Messages>();
const listeners = new Set<() => void>();
let edits = 0;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  edits++;
  for (const listener of listeners) listener();
}

interface Attempt {
  edit: number;
  failure?: string;
}

/** Shows what an edit throws until the next one. The shell's own boundary would keep its error page for good. */
class UntilNextEdit extends Component<{ edit: number; children: ReactNode }, Attempt> {
  override state: Attempt = { edit: this.props.edit };

  static getDerivedStateFromProps({ edit }: Attempt, state: Attempt): Attempt | null {
    return edit === state.edit ? null : { edit, failure: undefined };
  }

  static getDerivedStateFromError(error: unknown): Partial<Attempt> {
    return { failure: String(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <pre role="alert" style={{ margin: '1rem', whiteSpace: 'pre-wrap' }}>
        {this.state.failure}
      </pre>
    );
  }
}

export function swapMessages(language: string, messages: Messages): Messages {
  messagesByLanguage.set(language, messages);
  announce();
  return messages;
}

export function swapComponent(name: string, component: ComponentType): ComponentType {
  components.set(name, component);
  announce();
  return function StandIn(props) {
    const edit = useSyncExternalStore(subscribe, () => edits);
    const { locale, messages } = useIntl();
    const Latest = components.get(name) ?? component;
    return (
      <IntlProvider locale={locale} messages={messagesByLanguage.get(locale) ?? messages}>
        <UntilNextEdit edit={edit}>
          <Latest {...props} />
        </UntilNextEdit>
      </IntlProvider>
    );
  };
}
