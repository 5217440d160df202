/** A random UUID, the same for every try of one change. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';
/** The id of the account that a page shows. A request is refused if the session is someone else's. */
export const ACCOUNT_HEADER = 'chessdrills-account';
