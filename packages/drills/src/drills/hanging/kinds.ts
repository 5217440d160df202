export const HANGING_KINDS = ['hanging', 'nothingHanging'] as const;
export type HangingKind = (typeof HANGING_KINDS)[number];

/** "None" is right often enough to be a real choice. */
export const HANGING_POOL = { shares: { hanging: 85, nothingHanging: 15 } };
