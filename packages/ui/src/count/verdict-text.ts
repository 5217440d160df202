export function errorHeadline(error: number): string {
  return error === 0 ? 'Perfect' : `Off by ${error}`;
}
