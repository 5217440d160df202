import type { PolicyName } from '@chessdrills/contracts/http';

export const POLICY_TITLES: Record<PolicyName, string> = {
  terms: 'Terms',
  privacy: 'Privacy',
  refunds: 'Refunds',
  contact: 'Contact',
};

export const POLICY_NAMES = Object.keys(POLICY_TITLES) as PolicyName[];
