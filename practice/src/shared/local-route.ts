export interface LocalRequest<Body = never> {
  /** What the route's `:id` stands for. */
  id: string;
  query: Partial<Record<string, string>>;
  body: Body;
}

/** The gateway's routes that the pages call, answered on the device. A key is like "GET /questions/:id/game". */
export type LocalRoutes = Record<string, (request: LocalRequest) => unknown>;

/** A page's token is the place of its first item. */
export function pageOf<Item>(items: Item[], { pageToken, pageSize }: LocalRequest['query']) {
  const start = Number(pageToken ?? 0);
  const end = start + Number(pageSize ?? 50);
  return { items: items.slice(start, end), nextPageToken: end < items.length ? String(end) : null };
}
