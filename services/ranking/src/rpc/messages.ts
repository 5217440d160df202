import type { Period } from '@chessdrills/contracts/drill';
import type * as proto from '@chessdrills/contracts/ranking';
import { LIST, REQUIREMENT, SIGN } from '@chessdrills/contracts/spellings';
import { efficiency, type List, type ListRules, type Totals } from '@chessdrills/drills';
import { invalid, type Db } from '@chessdrills/runtime';
import type { Flag } from '../domain/flags';
import type { Score } from '../domain/scores';
import { delayedAmong, type Standing } from '../views/lists';
import { recordOf } from '../views/scores';

export function listIn(request: { list: proto.List }): List {
  const list = LIST.find(request.list);
  if (!list) throw invalid('INVALID_LIST', 'Name the normal or the blitz list.');
  return list;
}

export function scoreMessage(totals: Totals, { penaltyMillis }: ListRules): proto.Score {
  const { answers, millis, error } = totals;
  return {
    efficiency: efficiency(totals, penaltyMillis),
    answers,
    meanSeconds: millis / (answers * 1000),
    meanError: error / answers,
  };
}

export function pointsMessage({ points, answers }: Score): proto.PointsScore {
  return { meanPoints: points / answers, guesses: answers };
}

export async function standingMessage(
  db: Db,
  playerId: string,
  list: List,
  rules: ListRules,
  { rank, score, missing }: Standing,
): Promise<proto.Standing> {
  return {
    rank,
    score: score && scoreMessage(score, rules),
    missing: missing.map(REQUIREMENT.value),
    struckAnswers: (await recordOf(db, playerId))[list].struck,
    delayed: (await delayedAmong(db, [playerId])).size > 0,
  };
}

export function periodMessage(from: number, to: number): Period {
  return { startTime: new Date(from), endTime: new Date(to) };
}

export function flagMessage(playerId: string, { from, to, run, list, signs }: Flag): proto.Flag {
  return { playerId, period: periodMessage(from, to), run, list: LIST.value(list), signs: signs.map(SIGN.value) };
}
