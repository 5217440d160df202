const NAME_LENGTH = { min: 2, max: 30 };
const PASSWORD_LENGTH = { min: 8, max: 256 };

/** Controls, direction overrides, blanks and broken characters, by which one name could pass for another. */
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800\ufffd]/u;

/** A name as it is shown: without the stray spaces that keyboards add. */
export function normaliseName(typed: string): string {
  return typed.normalize('NFC').trim().replace(/\s+/g, ' ');
}

/** Two names with one key are the same name. */
export function nameKey(typed: string): string {
  return normaliseName(typed.normalize('NFKC')).toUpperCase().toLowerCase().normalize('NFKC');
}

export function nameError(name: string): string | undefined {
  if (INVISIBLE.test(name)) return 'A name cannot hold invisible characters.';
  return lengthFault('name', name, NAME_LENGTH);
}

/** Devices encode the same accented letter in different ways. */
export function normalisePassword(typed: string): string {
  return typed.normalize('NFKC');
}

export function passwordError(password: string): string | undefined {
  return lengthFault('password', password, PASSWORD_LENGTH);
}

function lengthFault(what: string, text: string, { min, max }: { min: number; max: number }): string | undefined {
  const { length } = [...text];
  return length < min || length > max ? `A ${what} needs ${min} to ${max} characters.` : undefined;
}
