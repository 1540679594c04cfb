import { readFileSync } from 'node:fs';
import { DEFAULT_IDENTITY } from '@bouture/shared/contract';
import { contrastOf, isReadable, shadesOf } from './color';

const css = readFileSync(new URL('../../../../shared/src/ui/global.css', import.meta.url), 'utf8');
const token = (name) => new RegExp(`--color-${name}: (#\\w+)`).exec(css)[1];

test('contrast is measured as WCAG does', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test('an unedited site has the colours of the style sheet', () => {
  expect(DEFAULT_IDENTITY.color).toBe(token('leaf'));
  expect(shadesOf(DEFAULT_IDENTITY.color)).toEqual({
    deep: token('leaf-deep'),
    bright: token('leaf-bright'),
    soft: token('sage'),
  });
});

test('whatever colour is accepted, text and icons can be read on every background', () => {
  const levels = ['00', '22', '44', '66', '88', 'aa', 'cc', 'ff'];
  const colors = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)));
  const accepted = colors.filter(isReadable);
  expect(accepted.length).toBeGreaterThan(100);

  const unreadable = accepted.filter((color) => {
    const { deep, bright, soft } = shadesOf(color);
    return [soft, ...['paper', 'paper-deep', 'surface'].map(token)].some(
      (light) =>
        [color, deep, token('ink-soft')].some((text) => contrastOf(text, light) < 4.5) ||
        contrastOf(bright, light) < 3,
    );
  });
  expect(unreadable).toEqual([]);
});
