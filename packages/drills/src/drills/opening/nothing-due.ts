const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Such as "in 3 days". */
export function waitInWords(millis: number): string {
  const [unit, length] =
    millis > 23.5 * HOUR ? ['day', DAY] : millis > 59.5 * MINUTE ? ['hour', HOUR] : ['minute', MINUTE];
  const count = Math.max(1, Math.round(millis / length));
  return `in ${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function nothingDue(waitMillis: number): string {
  return `You are up to date. Your next review is ${waitInWords(waitMillis)}, and you can practise ahead until then.`;
}
