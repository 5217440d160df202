import { present } from '@chessdrills/contracts/present';
import { ROLE } from '@chessdrills/contracts/spellings';
import { memberBody, sessionBody } from './account-bodies';
import type { Handlers } from './handler';

export const memberHandlers = {
  'GET /admin/members': async ({ clients, caller, query }) => {
    const { role, suspended, ...rest } = query;
    const filter = { ...rest, role: role && ROLE.value(role), suspended: suspended && suspended === 'true' };
    const page = await clients.members.listMembers(filter, caller);
    return { members: page.members.map(memberBody), total: page.total, nextPageToken: page.nextPageToken || null };
  },

  'GET /admin/members/:id': async ({ clients, caller, params }) => {
    const found = await clients.members.getMember({ playerId: params.id }, caller);
    return { ...memberBody(found.member), sessions: found.sessions.map(sessionBody) };
  },

  'PUT /admin/members/:id/suspension': async ({ clients, sessions, caller, params, body }) => {
    const change = { ...body, playerId: params.id };
    const { member } = await sessions.revoking(change.playerId, clients.members.setSuspension(change, caller));
    return memberBody(member);
  },

  'PUT /admin/members/:id/roles': async ({ clients, sessions, caller, params, body }) => {
    const { roles, reason } = body;
    const change = { playerId: params.id, roles: roles.map(ROLE.value), reason };
    const { member } = await sessions.revoking(change.playerId, clients.members.setRoles(change, caller));
    return memberBody(member);
  },

  'PUT /admin/members/:id/name': async ({ clients, caller, params, body }) =>
    memberBody((await clients.members.renameMember({ ...body, playerId: params.id }, caller)).member),

  'POST /admin/members/:id/reset-link': async ({ clients, sessions, caller, params, body }) => {
    const { link } = await clients.members.createResetLink({ ...body, playerId: params.id }, caller);
    const { token, expireTime } = present(link);
    const url = sessions.linkTo(`/reset-password#${token}`);
    return { url, expiresAt: present(expireTime).toISOString() };
  },

  'POST /admin/members/:id/sign-out': async ({ clients, sessions, caller, params, body }) => {
    const which = { ...body, playerId: params.id };
    await sessions.revoking(which.playerId, clients.members.endMemberSessions(which, caller));
  },

  'GET /admin/statistics/sign-ups': ({ clients, caller, query }) => clients.members.countSignUps(query, caller),
} satisfies Handlers;
