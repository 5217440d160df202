/** Headings for the refusals of a focus that leave nothing to mend. */
export const FOCUS_ENDINGS = { NOTHING_TO_RETRY: 'All caught up', NO_WEAK_SPOT: 'No weak spot to train' };
