import { request } from '../api/request';
import { query } from '../remote/query';

/** So that a page left open sees midnight pass, and reviews fall due. */
export const REFRESH = { pollMillis: () => 5 * 60_000 };

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** What Today holds, in the player's own time zone. */
export const todayPlan = () => query(() => request('GET /today', { query: { timeZone: ownTimeZone() } }), REFRESH);
