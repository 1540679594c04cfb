import type { IconNode, LucideProps } from 'lucide-react';
import { createElement, type ReactElement } from 'react';

/**
 * Draws Lucide's icons in a build, where the preset puts it in the place of Lucide's own factory: that one
 * costs each app 1 KB. It knows neither `LucideProvider` nor `absoluteStrokeWidth` nor `nonScalingStroke`.
 */
export default function createIcon(icon: {
  name: string;
  node: IconNode;
}): (props: LucideProps) => ReactElement {
  return function Icon({ size = 24, color = 'currentColor', className = '', children, ...rest }) {
    const isNamed = Object.entries(rest).some(([name, value]) => /^(aria-|role$|title$)/.test(name) && value);
    return (
      <svg
        xmlns="http://www.w3.org/2000/svg"
        width={size}
        height={size}
        viewBox="0 0 24 24"
        fill="none"
        stroke={color}
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        className={`lucide lucide-${icon.name} ${className}`.trim()}
        aria-hidden={isNamed ? undefined : true}
        {...rest}
      >
        {icon.node.map(([tag, attributes]) => createElement(tag, attributes))}
        {children}
      </svg>
    );
  };
}
