import {
  Study,
  type AnswerFilter,
  type HistoryEntry,
  type Replay,
  type ReplayRequest,
} from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import * as proto from '@chessdrills/contracts/ranking';
import { IDEA, LIST_CHOICE, OUTCOME, REPLAY_STATE, TABLE, TOPIC } from '@chessdrills/contracts/spellings';
import { dateOf } from './dates';

const iso = (time: Date | undefined) => present(time).toISOString();

export function filterMessage({
  from,
  before,
  play,
  idea,
  library,
  member,
  ...rest
}: AnswerFilter): proto.AnswerFilter {
  return proto.AnswerFilter.create({
    ...rest,
    startTime: dateOf(from),
    endTime: dateOf(before),
    ranked: play && play === 'ranked',
    idea: idea && IDEA.value(idea),
    libraryId: library,
    playerId: member,
  });
}

function kindMessage(request: ReplayRequest): proto.ReplayParameters['kind'] {
  switch (request.kind) {
    case 'lists':
      return { $case: 'lists', value: proto.WhatIf.create(request) };
    case 'statistics':
      return { $case: 'statistics', value: filterMessage(request.filter ?? {}) };
    case 'course':
      return { $case: 'course', value: { playerId: request.member } };
    case 'verification':
      return { $case: 'verification', value: {} };
    case 'study':
      return { $case: 'study', value: { topic: TOPIC.value(request.topic) } };
  }
}

export function parametersMessage(request: ReplayRequest): proto.ReplayParameters {
  return {
    moment: 'moment' in request ? dateOf(request.moment) : undefined,
    month: 'month' in request ? request.month : undefined,
    kind: kindMessage(request),
    fromStart: 'fromStart' in request && Boolean(request.fromStart),
  };
}

function resultBody(result: proto.Replay['result']): Partial<Replay> {
  switch (result?.$case) {
    case 'lists': {
      const tables = result.value.tables.map(({ table, real, whatIf, ...moves }) => ({
        table: TABLE.word(table),
        real: present(real),
        whatIf: present(whatIf),
        ...moves,
      }));
      return { lists: { ...result.value, tables, firstAt: result.value.firstTime?.toISOString() } };
    }
    case 'statistics':
      return { statistics: { ...result.value, total: present(result.value.total) } };
    case 'course': {
      const tables = result.value.tables.map(({ table, points, spells }) => ({
        table: TABLE.word(table),
        points: points.map(({ time, place = {} }) => ({ at: iso(time), place })),
        spells: spells.map(({ startTime, endTime, place = {} }) => ({
          from: iso(startTime),
          until: endTime?.toISOString(),
          place,
        })),
      }));
      return { course: { ...result.value, tables } };
    }
    case 'study': {
      const { topic, verdict } = result.value;
      return { study: { ...result.value, topic: TOPIC.word(topic), verdict: Study.shape.verdict.parse(verdict) } };
    }
    default:
      return { verification: result?.value };
  }
}

export function replayBody({ replay }: { replay?: proto.Replay }): Replay {
  const { state, parameters, createTime, expireTime, failure, result, ...progress } = present(replay);
  return {
    ...progress,
    state: REPLAY_STATE.word(state),
    moment: iso(parameters?.moment),
    createdAt: iso(createTime),
    expiresAt: iso(expireTime),
    failure: failure || undefined,
    ...resultBody(result),
  };
}

export function entryBody({ version, time, kind }: proto.HistoryEntry): HistoryEntry {
  const [place, { $case, value }] = [{ version, at: iso(time) }, present(kind)];
  switch ($case) {
    case 'answer': {
      const words = { lists: LIST_CHOICE.word(value.lists), outcome: OUTCOME.word(value.outcome) };
      const answer = { ...value, ...words, ideas: value.ideas.map(IDEA.word), fen: value.fen || null };
      return { ...place, kind: $case, answer };
    }
    case 'reset':
      return { ...place, kind: $case, lists: LIST_CHOICE.word(value.lists) };
    case 'listing':
      return { ...place, kind: value.unlisted ? 'unlisted' : 'listed' };
    default:
      return { ...place, kind: $case };
  }
}
