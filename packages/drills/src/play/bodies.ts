// What a player is told. The practice app answers with these, and the server sends them through a codec.
import { TIME_LIMIT_MILLIS } from '../defaults';
import type { RulesByList } from '../lists';
import { DRILLS, type BodyOf, type DrillName, type GivenOf, type TypesOf } from '../registry';
import type { PlayerData } from '../supply';
import { placeInVerdict } from '../today/in-play';
import { placeOf } from '../today/session';
import { deadlineOf, runningQuestion, type Conditions } from './decide';
import type { AskedQuestion, ClosedQuestion } from './events';
import { sittingLength, type Sitting } from './sitting';
import { isRanked, sittingOf, type PlayState } from './state';
import { bestPoints, personalBests } from './summary';

/** One drill's fields of a body, under its name. */
export type Tagged<Body extends 'options' | 'prompt' | 'solution' | 'result', Name extends DrillName = DrillName> = {
  [Each in Name]: { drill: Each } & BodyOf<Each, Body>;
}[Name];

type QuestionIn<Name extends DrillName> = { drill: Name } & TypesOf[Name]['question'];

async function promptOf<Name extends DrillName>(
  question: QuestionIn<Name>,
  player: PlayerData,
): Promise<Tagged<'prompt', Name>> {
  const drill: Name = question.drill;
  return { drill, ...(await DRILLS[drill].prompt(question, player)) };
}

async function solutionOf<Name extends DrillName>(
  question: QuestionIn<Name>,
  given: GivenOf<Name>,
  player: PlayerData,
): Promise<Tagged<'solution', Name>> {
  const drill: Name = question.drill;
  return { drill, ...(await DRILLS[drill].explain(question, given, player)) };
}

const sittingBody = ({ idea, motif, pattern, ratingChange, ...sitting }: Sitting) => ({
  ...sitting,
  length: sittingLength(sitting),
});

/** Holds nothing of the solution or the game. */
export async function questionBody(state: PlayState, question: AskedQuestion, now: number, player: PlayerData) {
  const { id, fen, lists, level, askedAt } = question;
  return {
    id,
    fen,
    lists,
    level,
    elapsedMillis: Math.max(0, now - askedAt),
    limitMillis: isRanked(question) ? TIME_LIMIT_MILLIS : null,
    sitting: sittingBody(sittingOf(state, question)),
    today: question.today && placeOf(question.today),
    ...(await promptOf<DrillName>(question, player)),
  };
}

export async function verdictBody(answered: ClosedQuestion, player: PlayerData) {
  const { question, given, sitting, closedAt, ...closed } = answered;
  const solution = await solutionOf<DrillName>(question, given, player);
  const [isPrivate, today] = [question.isPrivate ?? false, placeInVerdict(answered)];
  return { ...closed, isPrivate, lists: sitting.lists, sitting: sittingBody(sitting), today, ...solution };
}

export function recordBody(state: PlayState, conditions: Conditions, rules: RulesByList) {
  const open = runningQuestion(state, conditions);
  return {
    personalBests: personalBests(state.bests, rules),
    bestPoints: bestPoints(state.bests),
    sitting: state.sitting && sittingBody(state.sitting),
    openRanked: open
      ? { id: open.id, lists: open.lists, series: open.series, remainingMillis: deadlineOf(open) - conditions.now }
      : null,
  };
}
