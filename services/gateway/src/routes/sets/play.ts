import { questionCodec } from '@chessdrills/contracts/codecs';
import { ACCOUNT_HEADER } from '@chessdrills/contracts/http/headers';
import { VISITOR_DAYS } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { DAY_MILLIS } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { withMaker } from '../../set-names';
import type { Backend, Handlers } from '../handler';
import { detailsBody } from './bodies';

const VISITOR_COOKIE = 'chessdrills_visitor';
const COOKIE_OPTIONS = { path: '/api/v1/sets', maxAge: (VISITOR_DAYS * DAY_MILLIS) / 1000 };

const visitorOf = ({ cookies }: FastifyRequest) => /^[\w-]{36}$/.exec(cookies[VISITOR_COOKIE] ?? '')?.[0];

async function details({ clients, sessions, request }: Backend & { request: FastifyRequest }, id: string) {
  const set = await clients.sets.getSet({ id, visitor: visitorOf(request) }, await sessions.optional(request));
  return detailsBody(await withMaker(clients, set));
}

export const setPlayHandlers = {
  'GET /sets/daily': (call) => details(call, 'daily'),
  'GET /sets/:id': (call) => details(call, call.params.id),

  'POST /sets/:id/questions': async ({ clients, sessions, request, reply, params: { id } }) => {
    // A page whose session has ended must not go on as a visitor.
    const { token } = await (request.headers[ACCOUNT_HEADER] ? sessions.required(request) : sessions.optional(request));
    const visitor = visitorOf(request) ?? (token ? '' : randomUUID());
    const { question } = await clients.sets.askSetQuestion({ id, visitor, address: request.ip }, { token });
    if (!token) sessions.setCookie(reply, VISITOR_COOKIE, visitor, COOKIE_OPTIONS);
    return questionCodec.decode(present(question));
  },
} satisfies Handlers;
