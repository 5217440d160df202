import { afterPassing, readFen } from '@chessdrills/chess';
import type { Position } from 'chessops';
import * as z from 'zod';
import type { Drill } from '../../drill';
import { explainer } from '../../explanations/explanation';
import { questionFen } from '../../positions/game-positions';
import { San } from '../../schemas';
import type { TakenPosition } from '../../supply';
import { withMotifs } from '../../tactics/explain';
import type { ThreatFinding } from '../../tactics/findings';
import { afterLegalLine, areLegalReplies } from '../../tactics/legal-findings';
import { chosenLevelIn, levelOfKind, purposeAt, seriesAt, variantAt, type TacticSeries } from '../../tactics/levels';
import { outcomeOf, type GivenReply, type TacticQuestion } from '../../tactics/question';
import { estimateTactic, TACTIC_GUESS } from '../../tactics/rating';
import { TACTIC_SCHEMAS } from '../../tactics/schemas';
import { askSteered } from '../../tactics/steering';
import { answerFor, findingsOf, TACTIC_DRILL, type Findings } from '../../tactics/tactic-drill';
import { trainTactic } from '../../tactics/training';
import { THREAT_CHECKER } from './check';
import { CALM_POOL, NO_THREAT, threatPool } from './kinds';

export type ThreatQuestion = TacticQuestion & ThreatFinding;

const SCHEMAS = {
  ...TACTIC_SCHEMAS,
  prompt: {
    lastMove: z.string().describe("The opponent's move that led to the position, in SAN"),
    previousFen: z.string().describe('The position before it'),
  },
  result: { lastMove: San, previousFen: z.string().max(100), ...TACTIC_SCHEMAS.result },
};

const RECAPS = {
  'threat.sound': 'There is no threat after {move}, as you said.',
  'threat.falseAlarm': 'There is no threat after {move}. You feared {reply:move}.',
  'threat.shownSound': 'There is no threat after {move}. You asked to be shown.',
  'threat.found': 'After {move} the threat is {reply:move}, as you found.',
  'threat.overlooked': 'After {move} the threat is {accepted:anyMove}. You saw none.',
  'threat.wrongReply': 'After {move} the threat is {accepted:anyMove}. You feared {reply:move}.',
  'threat.shown': 'After {move} the threat is {accepted:anyMove}. You asked to be shown.',
} as const;
const explain = explainer(RECAPS);

type LastMove = Pick<ThreatFinding, 'lastMove' | 'previousFen'>;
const lastMoveOf = ({ lastMove, previousFen }: LastMove) => ({ lastMove, previousFen });

/** The last move with its position in standard FEN. Undefined unless it leads to `position`. */
function leadingTo(position: Position, { lastMove, previousFen }: LastMove): LastMove | undefined {
  const previous = readFen(previousFen);
  if ('error' in previous) return undefined;
  const reached = afterLegalLine(previous.position, [lastMove]);
  if (!reached || questionFen(reached) !== questionFen(position)) return undefined;
  return { lastMove, previousFen: questionFen(previous.position) };
}

const TITLE = '“What’s the threat?”';

function questionOn({ fen, kind, source, isPrivate, payload }: TakenPosition) {
  return { ...withMotifs({ ...(payload as ThreatFinding), fen }), tacticLevel: levelOfKind(kind), source, isPrivate };
}

export const threat: Drill<{
  schemas: typeof SCHEMAS;
  facts: ThreatQuestion;
  question: ThreatQuestion;
  given: GivenReply;
  series: TacticSeries<'threat'>;
  miss: Findings & ThreatFinding;
  code: keyof typeof RECAPS;
}> = {
  ...TACTIC_DRILL,
  noun: 'a question on a threat',
  schemas: SCHEMAS,
  checker: THREAT_CHECKER,
  rating: {
    subject: () => '',
    estimate: estimateTactic,
    meanGuess: (4 * TACTIC_GUESS.safe + 11 * TACTIC_GUESS.unsafe) / 15,
    answerOf: (kind) => (kind === NO_THREAT ? kind : 'threat'),
  },
  variants: { threat: variantAt(), threat1: variantAt(1), threat2: variantAt(2), threat3: variantAt(3) },

  variant: (options) => ({ series: seriesAt('threat', chosenLevelIn(options)) }),
  seriesOf: ({ chosenLevel }) => seriesAt('threat', chosenLevel),

  async ask(options, supply) {
    const chosenLevel = chosenLevelIn(options);
    return askSteered(supply, {
      pool: (motifs) => threatPool(chosenLevel, motifs),
      purpose: purposeAt(TITLE, chosenLevel),
      ask: (taken) => ({ ...questionOn(taken), chosenLevel }),
    });
  },
  async train(weakness, supply) {
    const purpose = purposeAt(TITLE);
    if (!weakness.motif) return questionOn(await supply.take(CALM_POOL, purpose));
    return trainTactic(weakness, supply, { pool: threatPool, purpose, ask: questionOn });
  },
  retry: {
    keep: (question) => ({ ...findingsOf(question), ...lastMoveOf(question) }),
    ask: (miss) => withMotifs({ ...findingsOf(miss), ...lastMoveOf(miss), fen: miss.fen }),
  },
  prompt: lastMoveOf,

  unreadable: {
    reason: 'ILLEGAL_MOVE',
    message:
      'Answer that you are safe, or with one move that the opponent could legally play if you passed, ' +
      'such as Nxe5 or f3e5, or with the move "?" to be shown.',
  },

  recap(question, given) {
    const { outcome, ...moves } = outcomeOf(question, given);
    const explanation = explain(`threat.${outcome}`, { move: question.lastMove, ...moves });
    return { right: [], wrong: [], explanations: [explanation] };
  },
  sentences: RECAPS,

  toResult: (question) => ({ ...findingsOf(question), ...lastMoveOf(question), chosenLevel: question.chosenLevel }),
  fromResult({ fen, chosenLevel, given, ...findings }, position) {
    const [last, passed] = [leadingTo(position, findings), afterPassing(position)];
    if (!last || !passed || !areLegalReplies(passed, findings)) return undefined;
    return { facts: withMotifs({ ...findingsOf(findings), ...last, fen, chosenLevel }), answer: answerFor(given) };
  },
};
