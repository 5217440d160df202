import { flatten, type Entry, type Group } from './model';

export const ANY_KEY = 'key';
export const NO_SIGN_IN = 'open';

export interface Filter {
  text: string;
  /** A scope, `ANY_KEY` or `NO_SIGN_IN`. Empty lets everything through. */
  access: string;
}

function allows({ access }: Entry, wanted: string): boolean {
  if (!wanted) return true;
  if (!access) return false;
  if (wanted === NO_SIGN_IN) return access.isOpen;
  return wanted === ANY_KEY ? access.scopes.length > 0 : access.scopes.includes(wanted);
}

/** So that `page_token` finds `pageToken`, and the other way round. */
const normal = (text: string) => text.toLowerCase().replaceAll('_', '');

/** The entries that have every word. Those that match only by a field's name come last, so as not to bury the others. */
export function search(groups: Group[], { text, access }: Filter): Group[] {
  // A path that is pasted from a request has the prefix, which the routes' names leave out.
  const words = normal(text).replace('/api/v1/', '/').split(/\s+/).filter(Boolean);
  const hasWords = (...texts: string[]) => {
    const all = normal(texts.join(' '));
    return words.every((word) => all.includes(word));
  };
  const byField: Entry[] = [];
  const found = groups.map(({ name, entries }) => ({
    name,
    entries: entries.filter((entry) => {
      if (!allows(entry, access)) return false;
      if (hasWords(name, entry.kind, entry.name, entry.summary, entry.description)) return true;
      // Only when it is pasted whole, as every full name has "chessdrills" in it.
      if (entry.id === text.trim()) return true;
      const fields = flatten(entry.sections.flatMap((section) => section.fields));
      const field = fields.find((each) => !each.isVariant && hasWords(each.name));
      if (field) byField.push({ ...entry, summary: `Has \`${field.name}\`` });
      return false;
    }),
  }));
  return [...found, { name: 'Found by a field', entries: byField }].filter(({ entries }) => entries.length > 0);
}
