import { Policies, Policy, PolicyDraft, PolicyParams } from '..';
import type { Routes } from '../route';

export const POLICY_ROUTES = {
  'GET /policies': {
    access: 'anyone',
    scope: 'public',
    summary: 'The policy pages that this site has',
    response: Policies,
    reads: ['policies'],
  },
  'GET /policies/:name': {
    access: 'anyone',
    scope: 'public',
    summary: 'A policy page',
    params: PolicyParams,
    response: Policy,
    reads: ['policies'],
  },
  'PUT /admin/policies/:name': {
    summary: 'Publish a policy page, or take it down',
    access: 'session',
    scope: 'none',
    params: PolicyParams,
    body: PolicyDraft,
    // Room for the longest policy, in any script.
    bodyLimit: 320 * 1024,
    touches: ['policies'],
  },
} satisfies Routes;
