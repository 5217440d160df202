import { positionFromFen } from '@chessdrills/chess';
import { SQUARES } from '../drills/count/squares';
import { explainMistake } from '../drills/mistake/explain';
import { inEnglish } from '../explanations/english';
import { explainer } from '../explanations/explanation';
import type { Refutation } from '../judging/schemas';
import { DRILLS } from '../registry';
import { explainTactic } from '../tactics/explain';
import { NOBODY } from './bodies';
import type { SetQuestion } from './question';
import { SET_SENTENCES } from './sentences';
import { showingOf } from './shown';

type Reason = Pick<Refutation, 'reason' | 'explanations'>;

const say = explainer(SET_SENTENCES);
const worded = (explanation: ReturnType<typeof say<'key.ending' | 'key.played'>>): Reason => ({
  reason: inEnglish(SET_SENTENCES, [explanation]),
  explanations: [explanation],
});

/** What the drill tells a player who is right. A piece that plainly attacks a square needs no words. */
async function reasonsFor(question: SetQuestion): Promise<Reason[]> {
  switch (question.drill) {
    case 'count':
      return SQUARES.explain(question, {}).solution.flatMap((square) => [
        ...square.pieces.filter(({ idea }) => idea !== 'direct'),
        square,
      ]);
    case 'board':
      return [];
    case 'hanging':
      return (await DRILLS.hanging.explain(question, question.hanging, NOBODY)).pieces;
    case 'result':
      return [worded(say('key.ending', { line: question.ending }))];
    case 'safe':
    case 'threat':
      return [explainTactic(question, { safe: false })];
    case 'mistake':
      return [worded(say('key.played', { move: question.move })), explainMistake(question, '')];
  }
}

/** A question with its key, as a worksheet shows it. */
export async function sheetQuestion(question: SetQuestion) {
  const { drill, fen } = question;
  const [showing, reasons] = [showingOf(question), (await reasonsFor(question)).filter(({ reason }) => reason)];
  const isPlayed = drill === 'safe' || drill === 'threat' || drill === 'mistake';
  return {
    drill,
    fen,
    orientation: isPlayed ? positionFromFen(fen).turn : 'white',
    task: showing.task(question),
    key: showing.key(question),
    reason: reasons.map(({ reason }) => reason).join(' '),
    reasons: reasons.flatMap(({ explanations }) => explanations),
  };
}
