import { PICTURE_BLANK } from '../registry';

/** The items of a list, or a single one. */
export type Items = Partial<Record<string, unknown>>[];

/** Undefined if the item lacks one of the fields. */
function filled(
  template: string,
  blanks: RegExp,
  item: Items[number] | undefined,
  write: (value: string | number) => string,
): string | undefined {
  const values = [...template.matchAll(blanks)].map(([, field = '']) => item?.[field]);
  if (!values.every((value) => typeof value === 'string' || typeof value === 'number')) return undefined;
  return template.replace(blanks, () => write(values.shift() ?? ''));
}

/** Of the elements that have the same template, the first is given the first item, and so on. */
export function fillTexts(part: ParentNode, items: Items): void {
  const counts = new Map<string, number>();
  function nextItem(template: string): Items[number] | undefined {
    const index = counts.get(template) ?? 0;
    counts.set(template, index + 1);
    return items[index];
  }
  for (const blank of part.querySelectorAll<HTMLElement>('[data-text]')) {
    const template = blank.dataset.text ?? '';
    const text = filled(template, /\{(\w+)\}/g, nextItem(template), String);
    if (text) blank.textContent = text;
  }
  for (const link of part.querySelectorAll<HTMLAnchorElement>('[data-to]')) {
    const template = link.dataset.to ?? '';
    const path = filled(template, /:(\w+)/g, nextItem(template), encodeURIComponent);
    if (path) link.href = path;
  }
}

/** Shows the hidden parts that only an item with several of something has, so that no text moves to make room later. */
export function showSeveral(part: ParentNode, [item]: Items): void {
  for (const row of part.querySelectorAll<HTMLElement>('[data-if-several]')) {
    const list = item?.[row.dataset.ifSeveral ?? ''];
    row.hidden = !(Array.isArray(list) && list.length > 1);
  }
}

/** Gives the first row of pictures their paths. */
export function fillPictures(part: ParentNode, items: Items, field: string): void {
  const pictures = part.querySelectorAll<HTMLImageElement>('[data-src]');
  for (const [index, picture] of pictures.entries()) {
    const path = items[index]?.[field];
    // The first picture is requested at once, without waiting for a layout.
    if (index > 0 && picture.y !== pictures[0]?.y) return;
    if (typeof path !== 'string' || !/^\/[\w-][\w./-]*$/.test(path)) continue;
    for (const name of ['srcset', 'src'] as const)
      picture[name] = picture.dataset[name]?.replaceAll(PICTURE_BLANK, path) ?? '';
  }
}
