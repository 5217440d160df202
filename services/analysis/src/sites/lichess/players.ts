import { z } from 'zod';
import { SiteProblem } from '../problems';
import { isWebPage, parseJson } from '../reply';
import type { Asker, SiteClient } from '../site-client';

export const PGN = { accept: 'application/x-chess-pgn' };

const Closed = z.union([z.object({ disabled: z.literal(true) }), z.object({ closed: z.literal(true) })]);

export function withToken({ context }: SiteClient, headers: Record<string, string>): Record<string, string> {
  const token = context.config.LICHESS_TOKEN;
  return token ? { ...headers, authorization: `Bearer ${token}` } : headers;
}

export function askForPlayer(client: SiteClient, asker: Asker, name: string) {
  const headers = withToken(client, { accept: 'application/json' });
  return client.text(asker, { path: `/api/user/${name}`, headers, mostBytes: 1_000_000 });
}

/** lichess answers 404 for an unknown name, for a closed account, and with a web page for a caller that it refuses. */
export async function whyNotFound(client: SiteClient, asker: Asker, name: string, body: string): Promise<SiteProblem> {
  const { status, text } = await askForPlayer(client, asker, name);
  if (Closed.safeParse(parseJson(text)).success) return new SiteProblem('ACCOUNT_CLOSED');
  const isUnknown = status === 404 && !(isWebPage(body) && isWebPage(text));
  return isUnknown ? new SiteProblem('UNKNOWN_NAME') : client.unexpected(404);
}
