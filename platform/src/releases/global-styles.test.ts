import { globalRules } from './global-styles';

test.each([
  ['header{display:none}', ['header']],
  ['.a, h2 ,*{margin:0}', ['h2', '*']],
  [':root{--color-ink:red}#root a{top:0}', [':root', '#root a']],
  ['@layer a;@media (min-width:1.5em){@supports (top:0){body{top:0}}}', ['body']],
  ['a:not(.mine){top:0}body:has(.mine) header{top:0}', ['a:not(.mine)', 'body:has(.mine) header']],
  ['.a{content:"}"}/* .b{ */a[href$=".pdf"]{top:0}', ['a[href$=_]']],
  ['@import url(fonts.css);', ['@import']],
])('a team is told which part of "%s" reaches beyond its remote', (css, rules) => {
  expect(globalRules(css)).toEqual(rules);
});

test.each([
  '.seeds h2,div#seeds,[data-seeds] a,.md\\:a\\,b{top:0}',
  '.seeds :is(h2,h3),:where(.seeds) a{top:0}',
  '.seeds{h2{top:0}@media print{a{top:0}}}',
  '@keyframes grow{from{top:0}to{top:1px}}@font-face{src:url(data:a;b{)}',
  '@scope (.seeds){h2{top:0}}',
])('a team may write "%s"', (css) => {
  expect(globalRules(css)).toEqual([]);
});
