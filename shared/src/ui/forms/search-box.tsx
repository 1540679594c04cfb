import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { MAX_LENGTH } from '../../contract/limits';
import { IconButton } from '../buttons/icon-button';
import { Adorned, Control } from './control';

const TYPING_PAUSE_MS = 300;

interface SearchBoxProps {
  value: string;
  /** Gets the trimmed text after a pause in typing, or at once on Enter. */
  onChange: (value: string) => void;
  label: string;
  placeholder?: string;
  className?: string;
}

export function SearchBox({
  value,
  onChange,
  label,
  placeholder = label,
  className,
}: SearchBoxProps): ReactElement {
  const intl = useIntl();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(value);
  // Texts given to `onChange` that have not come back as `value` yet. One may be older than what is typed, so it never replaces that.
  const awaited = useRef<string[]>([]);

  useLayoutEffect(() => {
    const echo = awaited.current.indexOf(value);
    awaited.current = echo < 0 ? [] : awaited.current.slice(echo + 1);
    if (echo < 0) setText(value);
  }, [value]);

  function report(typed: string): void {
    const query = typed.trim();
    if (query === (awaited.current.at(-1) ?? value.trim())) return;
    awaited.current.push(query);
    onChange(query);
  }

  const reportAfterPause = useEffectEvent(report);
  // A phone's keyboard composes every word until a space follows, so the pause counts during a composition too.
  useEffect(() => {
    const timer = setTimeout(() => reportAfterPause(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  function clear(): void {
    setText('');
    report('');
    input.current?.focus();
  }

  return (
    <Adorned role="search" className={className}>
      <Search size={18} />
      <Control
        ref={input}
        type="search"
        enterKeyHint="search"
        autoComplete="off"
        aria-label={label}
        placeholder={placeholder}
        maxLength={MAX_LENGTH.search}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter') report(text);
        }}
      />
      {text && <IconButton label={intl.formatMessage({ id: 'ui.clear' })} icon={<X />} onClick={clear} />}
    </Adorned>
  );
}
