import { Policies, Policy, PolicyDraft, PolicyParams } from '..';
import type { Routes } from '../route';

const anyone = { tag: 'Policies', access: 'anyone' } as const;

export const POLICY_ROUTES = {
  'GET /policies': {
    ...anyone,
    summary: 'The policy pages that this site has',
    response: Policies,
    reads: ['policies'],
  },
  'GET /policies/:name': {
    ...anyone,
    summary: 'A policy page',
    params: PolicyParams,
    response: Policy,
    reads: ['policies'],
  },
  'PUT /admin/policies/:name': {
    tag: 'Policies',
    summary: 'Publish a policy page, or take it down',
    access: 'session',
    params: PolicyParams,
    body: PolicyDraft,
    // Room for the longest policy, in any script.
    bodyLimit: 320 * 1024,
    touches: ['policies'],
  },
} satisfies Routes;
