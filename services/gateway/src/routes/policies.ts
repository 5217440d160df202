import { present } from '@chessdrills/contracts/present';
import { POLICY } from '@chessdrills/contracts/spellings';
import type { Handlers } from './handler';

export const policyHandlers = {
  'GET /policies': async ({ clients }) => ({
    policies: (await clients.billing.listPolicies({})).policies.map(POLICY.word),
  }),

  'GET /policies/:name': async ({ clients, params }) => {
    const { text, updateTime } = await clients.billing.getPolicy({ policy: POLICY.value(params.name) });
    return { text, updatedAt: present(updateTime).toISOString() };
  },

  'PUT /admin/policies/:name': ({ clients, caller, params, body }) =>
    clients.billingAdmin.writePolicy({ ...body, policy: POLICY.value(params.name) }, caller),
} satisfies Handlers;
