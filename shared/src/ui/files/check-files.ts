export const MEGABYTE = 1024 * 1024;

/** Most desktop browsers give an iPhone's photos no type at all. */
function typeOf(file: File): string {
  return /\.hei[cf]$/i.test(file.name) && !file.type.startsWith('image/') ? 'image/heic' : file.type;
}

/** Follows the syntax of a file input's `accept`, which browsers treat as advice only. */
export function isAccepted(file: File, accept: string): boolean {
  const type = typeOf(file);
  return accept
    .toLowerCase()
    .split(',')
    .map((rule) => rule.trim())
    .some((rule) => {
      if (rule.startsWith('.')) return file.name.toLowerCase().endsWith(rule);
      if (rule.endsWith('/*')) return rule === '*/*' || type.startsWith(rule.slice(0, -1));
      return type === rule;
    });
}

interface CheckedFiles {
  valid: File[];
  oversized: File[];
  wrongType: File[];
}

export function checkFiles(files: File[], accept: string, maxBytes: number): CheckedFiles {
  const checked: CheckedFiles = { valid: [], oversized: [], wrongType: [] };
  for (const file of files) {
    if (!isAccepted(file, accept)) checked.wrongType.push(file);
    else if (file.size > maxBytes) checked.oversized.push(file);
    else checked.valid.push(file);
  }
  return checked;
}
