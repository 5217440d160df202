import { billingBody, membershipBody } from './billing-bodies';
import type { Handlers } from './handler';
import { waitingForStripe } from './stripe';

export const memberBillingHandlers = {
  'GET /admin/members/:id/membership': async ({ clients, caller, params }) => {
    const found = await clients.billingAdmin.getMemberBilling({ playerId: params.id }, caller);
    return { ...billingBody(found), customerIds: found.customerIds };
  },

  'POST /admin/members/:id/membership/grant': async ({ clients, caller, params, body }) => {
    const { until, reason } = body;
    const grant = { playerId: params.id, endTime: until ? new Date(until) : undefined, reason };
    return membershipBody(await clients.billingAdmin.grantMembership(grant, caller));
  },

  'POST /admin/members/:id/membership/extend': async ({ clients, caller, params, body }) =>
    membershipBody(await clients.billingAdmin.extendMembership({ ...body, playerId: params.id }, caller)),

  'POST /admin/members/:id/membership/revoke': ({ clients, caller, params, body }) =>
    clients.billingAdmin.revokeMembership({ ...body, playerId: params.id }, waitingForStripe(caller)),

  'POST /admin/members/:id/membership/reconcile': ({ clients, caller, params }) =>
    clients.billingAdmin.reconcileMember({ playerId: params.id }, waitingForStripe(caller)),
} satisfies Handlers;
