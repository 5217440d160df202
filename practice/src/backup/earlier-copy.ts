/**
 * A browser that finds a download's name taken numbers the new file: "app(1).html", "app (1).html" or "app-2.html".
 * Gives the name of the file that came before this one, if it is numbered so.
 */
export function earlierName(name: string): string | undefined {
  const [, stem, open, number, close] = /^(.+?)( ?\(|-)(\d{1,2})(\)?)\.html$/.exec(name) ?? [];
  if (!stem) return undefined;
  const first = open === '-' ? 2 : 1;
  return Number(number) > first ? `${stem}${open}${Number(number) - 1}${close}.html` : `${stem}.html`;
}
