import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { IconButton } from '../buttons/icon-button';
import { Adorned, Control } from './control';
import { Field, splitFieldProps, type FieldProps } from './field';

export function PasswordField(props: FieldProps & Omit<ComponentProps<'input'>, 'type'>): ReactElement {
  const intl = useIntl();
  const [shown, setShown] = useState(false);
  const [field, native] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <Adorned>
          <Control
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            {...native}
            {...control}
            type={shown ? 'text' : 'password'}
          />
          <IconButton
            label={
              shown
                ? intl.formatMessage({ id: 'ui.hidePassword' })
                : intl.formatMessage({ id: 'ui.showPassword' })
            }
            icon={shown ? <EyeOff /> : <Eye />}
            aria-controls={control.id}
            onClick={() => setShown(!shown)}
          />
        </Adorned>
      )}
    </Field>
  );
}
