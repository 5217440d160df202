import { billingBody, membershipBody } from './billing-bodies';
import type { Handlers } from './handler';
import { waitingForStripe } from './stripe';

export const memberBillingHandlers = {
  'GET /admin/members/:id/membership': async ({ clients, caller, params }) => {
    const playerId = params.id;
    const found = await clients.billingAdmin.getMemberBilling({ playerId }, caller);
    return { ...billingBody(found), customerIds: found.customerIds };
  },

  'POST /admin/members/:id/membership/grant': async ({ clients, caller, params, body }) => {
    const { until, reason } = body;
    const grant = { playerId: params.id, endTime: until ? new Date(until) : undefined, reason };
    return membershipBody(await clients.billingAdmin.grantMembership(grant, caller));
  },

  'POST /admin/members/:id/membership/extend': async ({ clients, caller, params, body }) => {
    const extension = { ...body, playerId: params.id };
    return membershipBody(await clients.billingAdmin.extendMembership(extension, caller));
  },

  'POST /admin/members/:id/membership/revoke': async ({ clients, caller, params, body }) => {
    await clients.billingAdmin.revokeMembership({ ...body, playerId: params.id }, waitingForStripe(caller));
  },

  'POST /admin/members/:id/membership/reconcile': async ({ clients, caller, params }) => {
    const playerId = params.id;
    await clients.billingAdmin.reconcileMember({ playerId }, waitingForStripe(caller));
  },
} satisfies Handlers;
