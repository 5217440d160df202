const DAILY = 'daily-';

/** `day` is like 2027-05-01. */
export const dailyId = (day: string) => DAILY + day;
export const dayOfSet = (id: string) => (id.startsWith(DAILY) ? id.slice(DAILY.length) : undefined);

/** An attempt's id is a random UUID, so a visitor needs nothing but the question's id to answer it. */
export const setQuestionId = (attemptId: string, slot: number) => `set-${attemptId}-${slot}`;

export function readSetQuestionId(id: string): { attemptId: string; slot: number } | undefined {
  const [, attemptId, slot] = /^set-([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})-(0|[1-9]\d{0,8})$/.exec(id) ?? [];
  return attemptId ? { attemptId, slot: Number(slot) } : undefined;
}
