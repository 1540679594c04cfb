import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Checkbox } from './checkbox';
import { PasswordField } from './password-field';
import { SelectField } from './select-field';
import { TextArea } from './text-area';
import { TextField } from './text-field';

test.each(Object.entries({ TextField, PasswordField, TextArea, SelectField, Checkbox }))(
  'a screen-reader user hears the label, error and hint of a refused %s',
  (_name, Control) => {
    renderUi(<Control label="Plant" name="plant" hint="Any will do." error={['Too short.']} />);
    const control = screen.getByLabelText('Plant');

    expect(control).toBeInvalid();
    expect(control).toHaveAccessibleDescription('Too short. Any will do.');
    expect(control).toHaveAttribute('name', 'plant');
  },
);

test('a visitor reveals the password she typed, and hides it again', async () => {
  renderUi(<PasswordField label="Password" />, { language: 'en' });
  const field = screen.getByLabelText('Password');
  await userEvent.type(field, 'Fern1!');
  await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
  expect(screen.getByRole('textbox')).toHaveValue('Fern1!');

  await userEvent.click(screen.getByRole('button', { name: 'Hide password' }));
  expect(field).toHaveAttribute('type', 'password');
});
