import type { Call } from '../handler';

const DEADLINE_MILLIS = 20_000;

export function uploadResults({ clients, caller, body }: Call<'POST /progress/results'>) {
  const call = { ...caller, deadlineMillis: DEADLINE_MILLIS };
  return clients.uploads.addResults({ results: body.results.map((result) => JSON.stringify(result)) }, call);
}
