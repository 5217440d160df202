const SUMMARIES: Partial<Record<string, string>> = {
  'member.first-operator': 'Made the first operator',
  'member.operator-link': 'Issued a password-reset link on the server',
  'member.suspend': 'Suspended the account',
  'member.restore': 'Restored the account',
  'member.roles': 'Changed the roles',
  'member.rename': 'Renamed the account',
  'member.reset-link': 'Issued a password-reset link',
  'member.end-sessions': 'Ended one or more sessions',
  'membership.grant': 'Granted membership',
  'membership.extend': 'Extended the membership',
  'membership.revoke': 'Revoked the membership',
  'membership.reconcile': 'Checked the payments with Stripe',
  'record.strike': 'Struck answers',
  'record.undo-strike': 'Undid a strike',
  'record.unlist': 'Unlisted the member',
  'record.relist': 'Listed the member again',
  'record.dismiss-flag': 'Dismissed a flag',
};

/** Deleting an account erases the words of the entries about it, and leaves only their kind. */
export function erasedSummary(kind: string): string {
  return SUMMARIES[kind] ?? 'Acted on the account';
}
