/** After a ranked question's limit, so that the server's clock has surely passed it too. */
export const GRACE_MILLIS = 500;
/** Long enough to read "Perfect", and to stop and look closer. */
export const AUTO_ADVANCE_MILLIS = 1_200;
