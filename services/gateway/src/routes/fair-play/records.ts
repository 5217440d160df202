import type { Period } from '@chessdrills/contracts/drill';
import type { Flag } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type * as proto from '@chessdrills/contracts/ranking';
import { LIST, LIST_CHOICE, SIGN, TABLE } from '@chessdrills/contracts/spellings';
import { peopleIn } from '../people';
import { standingBody } from '../rankings';
import type { Handlers } from '../handler';
import { authorsOf } from './authors';

const iso = (time: Date | undefined) => present(time).toISOString();

function periodBody(period: Period | undefined): Flag['period'] {
  return { from: iso(period?.startTime), to: iso(period?.endTime) };
}

function flagBody({ period, run, list, signs, withholdTime }: proto.Flag): Flag {
  return {
    period: periodBody(period),
    run,
    list: LIST.word(list),
    signs: signs.map(SIGN.word),
    withheldSince: withholdTime?.toISOString(),
  };
}

function listBody({ rules, total, standing }: proto.ListStanding) {
  return { rules: present(rules), total, own: standingBody(present(standing)) };
}

export const memberRecordHandlers = {
  'GET /admin/members/:id/record': async ({ clients, caller, params: { id: playerId } }) => {
    const { normal, blitz, unlisted, flag } = await clients.rankingAdmin.getMemberRecord({ playerId }, caller);
    const lists = { normal: listBody(present(normal)), blitz: listBody(present(blitz)) };
    return { lists, unlisted, flag: flag ? flagBody(flag) : null };
  },

  'GET /admin/members/:id/answers': async ({ clients, caller, params, query }) => {
    const asked = { ...query, playerId: params.id };
    const { answers, nextPageToken } = await clients.rankingAdmin.listAnswers(asked, caller);
    return {
      answers: answers.map((answer) => ({
        ...answer,
        time: iso(answer.time),
        lists: LIST_CHOICE.word(answer.lists),
        resetOn: answer.resetOn.map(LIST.word),
        table: answer.table && TABLE.word(answer.table),
      })),
      nextPageToken: nextPageToken || null,
    };
  },

  'GET /admin/members/:id/strikes': async ({ clients, caller, params, query }) => {
    const asked = { ...query, playerId: params.id };
    const { strikes, nextPageToken } = await clients.rankingAdmin.listStrikes(asked, caller);
    const author = await authorsOf(clients, strikes, caller);
    return {
      strikes: strikes.map(({ version, time, answers, period, undoTime, requestId }) => ({
        version,
        time: iso(time),
        answers,
        period: periodBody(period),
        undoneAt: undoTime?.toISOString() ?? null,
        ...author(requestId),
      })),
      nextPageToken: nextPageToken || null,
    };
  },

  'GET /admin/flags': async ({ clients, caller, query }) => {
    const { flags, total, nextPageToken, rule } = await clients.rankingAdmin.listFlags(query, caller);
    const person = await peopleIn(clients, flags);
    return {
      flags: flags.map((flag) => ({ member: person(flag.playerId), flag: flagBody(flag) })),
      total,
      nextPageToken: nextPageToken || null,
      rule: present(rule),
    };
  },

  'GET /admin/statistics/activity': async ({ clients, caller, query }) => {
    const { days, distinctPlayers } = await clients.rankingAdmin.getActivity(query, caller);
    return {
      activePlayers: days.map(({ day, players }) => ({ day, count: players })),
      answers: days.map(({ day, answers }) => ({ day, count: answers })),
      distinctPlayers,
    };
  },
} satisfies Handlers;
