/** Escaped, so that no character of an address or of a text can add a header to the mail. */
export function mailto(address: string, fields: { subject?: string; body?: string } = {}): string {
  const query = Object.entries(fields).map(([name, text]) => `${name}=${encodeURIComponent(text)}`);
  const recipient = address.split('@').map(encodeURIComponent).join('@');
  return `mailto:${recipient}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}
