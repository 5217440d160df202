import { recordCodec } from '@chessdrills/contracts/codecs';
import type { GetRecordResponse } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import type { Handlers } from './handler';

const recordBody = ({ record }: GetRecordResponse) => recordCodec.decode(present(record));

export const recordHandlers = {
  'GET /record': async ({ clients, caller }) => recordBody(await clients.drill.getRecord({}, caller)),

  'PUT /record/default-lists': async ({ clients, caller, body }) =>
    recordBody(await clients.drill.setDefaultLists({ lists: LIST_CHOICE.value(body.lists) }, caller)),

  'POST /record/reset': async ({ clients, caller, body }) =>
    recordBody(await clients.drill.resetRecord({ lists: LIST_CHOICE.value(body.lists) }, caller)),
} satisfies Handlers;
