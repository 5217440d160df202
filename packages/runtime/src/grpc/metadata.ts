/** Proves that the caller is one of our own processes. */
export const CREDENTIAL_KEY = 'chessdrills-service-credential';
/** The token of the person on whose behalf a call is made. */
export const AUTHORIZATION_KEY = 'authorization';
/** The trailer that carries a refusal's stable reason. */
export const REASON_KEY = 'chessdrills-reason';
/** The trailer that carries a refusal's `retrySeconds`. */
export const RETRY_KEY = 'chessdrills-retry-seconds';
/** The same for every try of one change, and unknown to anyone but its sender. */
export const CHANGE_KEY = 'chessdrills-change';
