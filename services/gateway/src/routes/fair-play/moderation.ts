import type { AnswerSelection } from '@chessdrills/contracts/drill';
import type { NewStrike } from '@chessdrills/contracts/http';
import type { Clients } from '@chessdrills/runtime';
import type { Caller } from '../../sessions';
import type { Handlers } from '../handler';

function selectionMessage(answers: NewStrike['answers']): AnswerSelection {
  if (answers === 'all') return { by: { $case: 'period', value: { startTime: undefined, endTime: undefined } } };
  if ('versions' in answers) return { by: { $case: 'chosen', value: answers } };
  return { by: { $case: 'period', value: { startTime: new Date(answers.from), endTime: new Date(answers.to) } } };
}

/** Waits for a change to a member's record, and has the lists and the flags show it before the response. */
async function moderate<T>(clients: Clients, playerId: string, caller: Caller, change: Promise<T>): Promise<T> {
  const result = await change;
  // Reading a record brings it up to date. Should that fail, the change still stands, and ranking gets it later.
  await clients.rankingAdmin.getMemberRecord({ playerId }, caller).catch(() => undefined);
  return result;
}

export const moderationHandlers = {
  'POST /admin/members/:id/strikes': ({ clients, caller, params: { id: playerId }, body }) => {
    const strike = { playerId, selection: selectionMessage(body.answers), reason: body.reason };
    return moderate(clients, playerId, caller, clients.moderation.strikeAnswers(strike, caller));
  },

  'POST /admin/members/:id/strikes/:version/undo': ({ clients, caller, params: { id: playerId, version }, body }) =>
    moderate(clients, playerId, caller, clients.moderation.undoStrike({ ...body, playerId, version }, caller)),

  'PUT /admin/members/:id/listing': ({ clients, caller, params: { id: playerId }, body }) =>
    moderate(clients, playerId, caller, clients.moderation.setListing({ ...body, playerId }, caller)),

  'POST /admin/members/:id/flag/dismissal': ({ clients, caller, params: { id: playerId }, body }) =>
    moderate(clients, playerId, caller, clients.moderation.dismissFlag({ ...body, playerId }, caller)),
} satisfies Handlers;
