import { Policies, Policy, PolicyDraft, PolicyParams } from '..';
import type { Routes } from '../route';

export const POLICY_ROUTES = {
  'GET /policies': {
    tag: 'Policies',
    summary: 'The policy pages that this site has',
    access: 'anyone',
    response: Policies,
    reads: ['policies'],
  },
  'GET /policies/:name': {
    tag: 'Policies',
    summary: 'A policy page',
    access: 'anyone',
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
