/** An id carries the version of the event that asked the question, so that a short read finds its verdict. */
export function makeQuestionId(version: number, nonce: string): string {
  return `${version}-${nonce}`;
}

export function versionInQuestionId(id: string): number | undefined {
  const version = /^([1-9]\d{0,8})-\w+$/.exec(id)?.[1];
  return version ? Number(version) : undefined;
}
