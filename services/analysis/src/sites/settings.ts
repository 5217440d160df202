import { isLoopback, type Config } from '@chessdrills/runtime';
import { z } from 'zod';

const origin = (usual: string) =>
  z
    .string()
    .refine(
      (url) => url === 'off' || (/^https?:\/\/[^\s@?#]+$/.test(url) && URL.canParse(url)),
      `must be "off", or a URL such as ${usual} with no password or query`,
    )
    .transform((url) => url.replace(/\/+$/, ''))
    .default(usual);

export const SiteSettings = z.object({
  LICHESS_URL: origin('https://lichess.org'),
  CHESSCOM_URL: origin('https://api.chess.com'),
  LICHESS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII, with no spaces')
    .optional(),
  OPERATOR_CONTACT: z
    .string()
    .regex(/^(https?:\/\/|[!-~]+@)[!-~]+$/, 'must be an e-mail address or a URL')
    .optional(),
  FETCH_TIMEOUT_SECONDS: z.coerce.number('must be a number of seconds').positive().max(30).default(10),
});
export type SiteConfig = Config & z.infer<typeof SiteSettings>;

/** lichess refuses a caller that does not name itself, and chess.com may refuse one that gives no contact. */
export function userAgent({ OPERATOR_CONTACT, PUBLIC_URL, PORT }: SiteConfig): string {
  const address = PUBLIC_URL && !isLoopback(PUBLIC_URL) ? `+${PUBLIC_URL}` : undefined;
  const details = [address, OPERATOR_CONTACT && `contact: ${OPERATOR_CONTACT}`].filter(Boolean).join('; ');
  return `ChessDrills/1 (${details || `a personal installation at http://localhost:${PORT}`})`;
}
