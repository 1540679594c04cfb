import { render } from '@testing-library/react';
import { ArrowRight } from 'lucide-react';
import { __iconData } from 'lucide-react/dist/esm/icons/arrow-right.mjs';
import createIcon from './create-icon';

const Slim = createIcon(__iconData);
const drawn = (element) => render(element).container.firstChild;

test.each([
  {},
  { size: 17, color: 'red', strokeWidth: 1.5, className: 'own' },
  { role: 'img', 'aria-label': 'Next' },
  { 'aria-label': undefined },
])('an icon with %j is drawn as Lucide draws it', (props) => {
  expect(drawn(<Slim {...props} />)).toEqual(drawn(<ArrowRight {...props} />));
});
