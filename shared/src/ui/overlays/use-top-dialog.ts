import { useEffect, useState } from 'react';

/** The dialog opened last among those still open, whichever app opened it. */
export function useTopDialog(): Element | undefined {
  const [top, setTop] = useState<Element>();
  useEffect(() => {
    let stack: Element[] = [];
    function update(): void {
      const open = [...document.querySelectorAll('dialog[open]')];
      stack = [...new Set([...stack, ...open])].filter((dialog) => open.includes(dialog));
      setTop(stack.at(-1));
    }
    const observer = new MutationObserver(update);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    update();
    return () => observer.disconnect();
  }, []);
  return top;
}
