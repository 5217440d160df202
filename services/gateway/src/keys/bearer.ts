/**
 * The API key in an `authorization` header, which is empty if the header has none after "Bearer". Any other scheme is not
 * meant for the gateway: a proxy in front may ask for a password.
 */
export function secretOf(authorization: string | undefined): string | undefined {
  const match = /^Bearer(?: +(.*))?$/i.exec(authorization ?? '');
  return match ? (match[1] ?? '').trim() : undefined;
}
