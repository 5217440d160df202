import {
  Link,
  PasswordReset,
  ResetLinkOwner,
  ResetMailRequest,
  ResetOptions,
  Session,
} from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { once } from '../changes';
import { accountBody, visitorOf } from './account-bodies';
import { DONE, FAILS, type Api, type Backend } from './route';

/** Resetting a password and confirming an address. The link is the proof, so none needs a session. */
export function mailedLinkRoutes(api: Api, { clients, sessions }: Backend): void {
  const tags = ['Accounts'];

  api.get(
    '/password-reset',
    { schema: { tags, summary: 'How a forgotten password can be reset', response: { 200: ResetOptions, ...FAILS } } },
    () => clients.account.getResetOptions({}),
  );

  api.post(
    '/password-reset/mail',
    {
      schema: {
        tags,
        summary: 'Mail a reset link, if there is a confirmed address',
        body: ResetMailRequest,
        response: DONE,
      },
    },
    async (request, reply) => {
      await clients.account.mailResetLink({ ...request.body, address: request.ip }, once(request));
      return reply.status(204).send(null);
    },
  );

  api.post(
    '/password-reset/check',
    { schema: { tags, summary: 'Whose a reset link is', body: Link, response: { 200: ResetLinkOwner, ...FAILS } } },
    ({ body }) => clients.account.checkResetLink(body),
  );

  api.post(
    '/password-reset',
    {
      schema: {
        tags,
        summary: 'Set a password by a link, and get a session cookie',
        body: PasswordReset,
        response: { 201: Session, ...FAILS },
      },
    },
    async (request, reply) => {
      const reset = await clients.account.resetPassword({ ...request.body, ...visitorOf(request) }, once(request));
      const account = accountBody(present(reset.account));
      sessions.forget(account.id);
      sessions.begin(reply.status(201), reset.session);
      return { account };
    },
  );

  api.post(
    '/email-confirmation',
    { schema: { tags, summary: 'Confirm an e-mail address by its link', body: Link, response: DONE } },
    async (request, reply) => {
      await clients.account.confirmEmail(request.body, once(request));
      return reply.status(204).send(null);
    },
  );
}
