import { inEnglish } from '../../../explanations/english';
import type { Judgement } from '../../../judging/judgement';
import { readLine } from '../read-line';
import type { OpeningJudgement } from './schemas';
import { explain, TEACHING, type Remark } from './sentences';

/** `judgeMove` on the device's engine, or on the analysis service's. */
export type Judge = (
  fen: string,
  move: string,
) => Promise<Pick<Judgement, 'move' | 'severity' | 'best' | 'refutation'>>;

function remarkOn({ move, severity, best }: Awaited<ReturnType<Judge>>, prepared?: string): Remark {
  const isSound = severity === 'holds';
  if (!prepared || prepared === move)
    return isSound ? explain('judged.sound', { move }) : explain('judged.second', { move, best });
  return explain(isSound ? 'judged.soundButUnprepared' : 'judged.unprepared', { move, prepared });
}

/** What to tell a player about a move in an opening. It has no part in marking. */
export async function judgeOpeningMove(
  judge: Judge,
  { fen, move, prepared }: { fen: string; move: string; prepared?: string },
): Promise<OpeningJudgement> {
  const plain = (text: string) => readLine({ startFen: fen, moves: [text] });
  const [{ startFen, moves }, own] = [plain(move), prepared ? plain(prepared).moves[0] : undefined];
  const judged = await judge(startFen, moves[0] ?? move);
  const { refutation } = judged;
  if (refutation) {
    const { reason, explanations } = refutation;
    return { move: judged.move, verdict: 'refuted', reason, explanations, refutation };
  }
  const explanations = [remarkOn(judged, own)];
  const verdict = judged.severity === 'holds' ? 'sound' : 'playable';
  return { move: judged.move, verdict, reason: inEnglish(TEACHING, explanations), explanations };
}
