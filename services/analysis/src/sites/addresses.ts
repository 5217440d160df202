import { invalid } from '@chessdrills/runtime';
import type { Color } from 'chessops';
import { SITE_NAMES, type GameSite } from './problems';

const HOSTS: Record<GameSite, RegExp> = { lichess: /(^|\.)lichess\.org$/, chesscom: /(^|\.)chess\.com$/ };
const PROFILES: Record<GameSite, RegExp> = {
  lichess: /^\/@\/([^/]+)/,
  chesscom: /^(?:\/[a-z]{2}(?:-[A-Za-z]{2})?)?\/(?:member|games\/archive|stats\/(?:overview|\w+\/\w+|\w+))\/([^/]+)/,
};
/** lichess's own pages whose paths look like a game's. */
const NOT_GAMES = /^(analysis|training|practice|streamer|features|insights|tutorial|password)$/;

/** What people paste, with or without `https://`. Only ids are taken from it: it is never fetched. */
function addressOn(site: GameSite, typed: string): URL | undefined {
  const text = typed.trim().replace(/^(?!https?:\/\/)/i, 'https://');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && HOSTS[site].test(url.hostname) ? url : undefined;
}

/** A name as people type it, or their profile's address. What it returns is safe in a path. */
export function nameOn(site: GameSite, typed: string): string {
  const other = site === 'lichess' ? 'chesscom' : 'lichess';
  if (addressOn(other, typed)) {
    throw invalid('INVALID_NAME', `That address is on ${SITE_NAMES[other]}, but you chose ${SITE_NAMES[site]}.`);
  }
  const inAddress = PROFILES[site].exec(addressOn(site, typed)?.pathname ?? '')?.[1];
  const name = inAddress ?? typed.replace(/[\s\p{Cf}]/gu, '').replace(/^@\/?/, '');
  if (/^[\w-]{2,30}$/.test(name)) return name;
  const rule = 'has 2 to 30 letters, digits, hyphens or underscores';
  throw invalid('INVALID_NAME', `A name on ${SITE_NAMES[site]} ${rule}. Type yours, or paste your profile's address.`);
}

/** A player's own address for a game has four more characters. */
export function lichessGameAt(typed: string): { id: string; orientation?: Color; ply?: number } {
  const url = addressOn('lichess', typed);
  const path = /^(?:\/embed(?:\/game)?|\/game\/export)?\/([a-z\d]{8})(?:[\w-]{4})?(?:\/(white|black))?\/?$/i;
  const [, id, side] = path.exec(url?.pathname ?? '') ?? [];
  if (!url || !id || NOT_GAMES.test(id)) {
    throw invalid('INVALID_ADDRESS', "That is not a lichess game's address, which is like lichess.org/AbCd1234.");
  }
  const ply = /^#(\d{1,4})$/.exec(url.hash)?.[1];
  const orientation = side === 'white' || side === 'black' ? side : undefined;
  return { id, orientation, ply: ply === undefined ? undefined : Number(ply) };
}

export function lichessStudyAt(typed: string): { id: string; chapter?: string } {
  const path = /^(?:\/api)?\/study(?:\/embed)?\/([a-z\d]{8})(?:\/([a-z\d]{8}))?(?:\.pgn|\/)?$/i;
  const [, id, chapter] = path.exec(addressOn('lichess', typed)?.pathname ?? '') ?? [];
  if (id) return { id, chapter };
  throw invalid('INVALID_ADDRESS', "That is not a lichess study's address, which is like lichess.org/study/AbCd1234.");
}
