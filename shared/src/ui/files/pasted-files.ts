/**
 * The files that a paste is about. A word processor adds a picture of the text that was copied, so text wins,
 * unless it only names the files, as a file manager's does.
 */
export function pastedFiles(clipboard: DataTransfer): File[] {
  const files = [...clipboard.files];
  const namesFile = (line: string): boolean =>
    line.startsWith('file://') || files.some(({ name }) => line.split(/[/\\]/).at(-1) === name);
  const lines = clipboard.getData('text/plain').split(/[\r\n]/);
  return lines.every((line) => line.trim() === '' || namesFile(line)) ? files : [];
}
