import { TimelineSource } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { makePageToken, parsePageToken } from '@chessdrills/runtime';
import { readAuditLog } from './audit';
import type { Handlers } from './handler';

const SOURCES = TimelineSource.options;

export const timelineHandlers = {
  'GET /admin/members/:id/timeline': async ({ clients, caller, params, query }) => {
    const { id: playerId } = params;
    const { source: only, pageSize, pageToken = '' } = query;
    // The token holds a place in each log.
    const tokens = pageToken.split('.');
    const places = new Map(SOURCES.map((source, index) => [source, parsePageToken(tokens[index] ?? '')]));

    const pages = await Promise.all(
      (only ? [only] : SOURCES).map(async (source) => {
        const asked = { service: source, playerId, pageSize, beforeVersion: places.get(source) };
        const { entries, more } = await clients.person(source).listTimeline(asked, caller);
        return { more, entries: entries.map((entry) => ({ ...entry, source, time: present(entry.time) })) };
      }),
    );
    // The sort is stable, so events of one moment keep their stream's order, and play stays above signing up.
    const merged = pages
      .toReversed()
      .flatMap(({ entries }) => entries)
      .sort((a, b) => b.time.getTime() - a.time.getTime());
    const shown = merged.slice(0, pageSize);
    for (const { source, version } of shown) places.set(source, version);
    const more = merged.length > pageSize || pages.some((page) => page.more);

    const requestIds = shown.flatMap(({ requestId }) => requestId || []);
    const audit = requestIds.length > 0 && (await readAuditLog(clients, { playerId, requestIds, pageSize }, caller));
    const actions = new Map(audit ? audit.entries.map((action) => [action.requestId, action]) : []);
    return {
      entries: shown.map(({ time, requestId, ...entry }) => ({
        ...entry,
        time: time.toISOString(),
        action: actions.get(requestId) ?? null,
      })),
      nextPageToken: more ? [...places.values()].map(makePageToken).join('.') : null,
    };
  },
} satisfies Handlers;
