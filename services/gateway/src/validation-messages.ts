import type { z } from 'zod';

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};
const FORMATS: Partial<Record<string, string>> = {
  uuid: 'an id',
  email: 'an e-mail address',
  date: 'a day such as 2027-01-31',
  datetime: 'a time such as 2027-01-31T12:00:00Z',
};

const oneOf = (values: readonly unknown[]) => `must be ${values.length > 1 ? 'one of ' : ''}${values.join(', ')}`;

function bound(origin: string, relation: string, limit: number | bigint): string {
  const figure = `${relation} ${limit.toLocaleString('en')}`;
  if (origin === 'string') return `must have ${figure} ${limit === 1 ? 'character' : 'characters'}`;
  return origin === 'array' ? `must have ${figure} ${limit === 1 ? 'entry' : 'entries'}` : `must be ${figure}`;
}

/** What is wrong with a field, to follow its name. A schema's own message is used before this. */
export function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_big':
      return bound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'too_small':
      return bound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_format':
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : 'is not in the right form';
    case 'unrecognized_keys':
      return `cannot have ${issue.keys.slice(0, 5).join(', ')}`;
    case 'invalid_key':
      return issue.issues[0]?.message ?? 'is not allowed';
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options) ? oneOf(issue.options) : 'is not in the right form';
    default:
      return 'is not in the right form';
  }
}

/** As in “The field counts.e4.white must be at most 16.” */
export function faultSentence(path: string, message = ''): string {
  return `${path ? `The field “${path.slice(0, 100)}”` : 'The request'} ${message}.`;
}

export function tooLarge(limit: number): string {
  const [size, unit] =
    limit % 1024 === 0 ? (limit % 1024 ** 2 === 0 ? [1024 ** 2, 'MiB'] : [1024, 'KiB']) : [1e6, 'MB'];
  return `The request is larger than the limit of ${limit / size} ${unit}.`;
}
