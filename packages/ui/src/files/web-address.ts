/** Whether what was pasted is an address, rather than moves or a position. The server works out what it leads to. */
export function isWebAddress(text: string): boolean {
  return /^(https?:\/\/|([a-z]+\.)+(org|com)\/)\S*$/i.test(text.trim());
}

/** Longer than other requests get, as the server must wait for lichess. */
export const LICHESS_PATIENCE_MILLIS = 60_000;
