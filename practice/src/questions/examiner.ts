import { inject, Injectable } from '@angular/core';
import type { Answer, Game, Question, QuestionRequest, Verdict } from '@chessdrills/contracts/http';
import {
  canContinue,
  comments,
  DEFAULT_RULES,
  DrillError,
  drillOf,
  isFinished,
  markAgain,
  newSitting,
  sittingLength,
  summarise,
  withAnswer,
  type Choice,
  type Given,
  type Sitting,
} from '@chessdrills/drills';
import { kindOf, setQuestion, type DrawnQuestion } from '@chessdrills/drills/play';
import type { StoredResult } from '@chessdrills/ui/practice-data/database';
import { keepInTab, keptInTab } from '@chessdrills/ui/session/tab-storage';
import { PositionSupply, type SuppliedPosition } from '../libraries/position-supply';
import { Repertoires } from '../openings/repertoires';
import { Results } from '../player/results';
import { DATABASE } from '../shared/database';
import { newId } from '../shared/new-id';
import { resultOf } from './result-of';

/** Raise the number when `Asked` changes shape. */
const OPEN_QUESTION = 'chessdrills.practice-question.1';

interface Asked {
  id: string;
  question: DrawnQuestion;
  game?: SuppliedPosition['game'];
  /** As it stood before this question. */
  sitting: Sitting;
  sittingId: string;
  askedAt: number;
  /** Of the first answer, which may have found the storage full. */
  millis?: number;
  verdict?: Verdict;
}

const sittingBody = (sitting: Sitting) => ({ ...sitting, length: sittingLength(sitting) });

/** Asks, times and marks, one question at a time. */
@Injectable({ providedIn: 'root' })
export class Examiner {
  private readonly database = inject(DATABASE);
  private readonly results = inject(Results);
  private readonly supply = inject(PositionSupply);
  private readonly repertoires = inject(Repertoires);
  /** The page keeps a half-entered answer across a reload, so its question must last too. */
  private asked = JSON.parse(keptInTab(OPEN_QUESTION) ?? 'null') as Asked | null;
  private previous: Choice['previous'];

  async ask(request: QuestionRequest): Promise<Question> {
    const kind = kindOf(request, 'none');
    const { underWay, progress, cards, retired } = await this.results.ledger();
    let taken: SuppliedPosition | undefined;
    const question = await setQuestion(request, {
      kind,
      sitting: request.newSitting ? null : (underWay?.sitting ?? null),
      random: Math.random,
      retired,
      take: async (pool, purpose) => (taken = await this.supply.take(pool, purpose, request.library)),
      progress: () => Promise.resolve(progress),
      studying: async () => ({
        studies: await this.repertoires.asked(),
        cards,
        previous: this.previous,
        now: Date.now(),
      }),
    });
    const heading = question.drill === 'opening' && (await this.repertoires.headingOf(question));

    const goesOn = underWay && !request.newSitting && canContinue(underWay.sitting, kind);
    const { id: sittingId, sitting } = goesOn ? underWay : { id: newId(), sitting: newSitting(kind) };
    const id = newId();
    this.asked = { id, question, game: taken?.game, sitting, sittingId, askedAt: Date.now() };
    keepInTab(OPEN_QUESTION, JSON.stringify(this.asked));
    const { drill, fen } = question;
    const clock = { elapsedMillis: 0, limitMillis: null };
    const prompt = { ...drillOf(question).prompt(question), ...heading };
    return {
      drill,
      id,
      fen,
      ...prompt,
      ...clock,
      lists: 'none',
      level: kind.level,
      sitting: sittingBody(sitting),
    } as Question;
  }

  async answer(id: string, answer: Answer): Promise<Verdict> {
    const asked = this.find(id);
    const drill = drillOf(asked.question);
    const given = drill.read(asked.question, answer);
    if (given === undefined) throw new DrillError('invalid', drill.unreadable.reason, drill.unreadable.message);
    asked.millis ??= Math.min(Math.max(1, Date.now() - asked.askedAt), drill.mostMillis);
    return (asked.verdict ??= await this.close(asked, given, asked.millis));
  }

  game(id: string): Game {
    const { game, question } = this.find(id);
    if (!game || !question.source) throw new DrillError('missing', 'NO_GAME', 'This position’s game is not kept.');
    return { tags: game.tags, startFen: game.startFen, moves: game.moves, ply: question.source.ply };
  }

  private find(id: string): Asked {
    if (this.asked?.id === id) return this.asked;
    throw new DrillError('unable', 'QUESTION_REPLACED', 'A newer question has replaced this one.');
  }

  private async store(stored: StoredResult): Promise<void> {
    try {
      await this.database.add('results', stored);
    } catch (error) {
      // A duplicated tab has the same open question, and a result's id is unique.
      if (!(error instanceof DOMException && error.name === 'ConstraintError')) throw error;
      throw new DrillError('unable', 'QUESTION_REPLACED', 'This question has been answered in another tab.');
    }
    keepInTab(OPEN_QUESTION, null);
  }

  private async close({ id, question, sittingId, sitting: before }: Asked, given: Given, millis: number) {
    const { bests } = await this.results.ledger();
    const result = resultOf(question, before, { id, time: Date.now(), millis, given });
    const answered = markAgain(result);
    if (!answered) throw new Error('A question that was asked cannot be marked');
    await this.store({ result, answered, sitting: sittingId });

    const drill = drillOf(question);
    const mark = drill.mark(question, given);
    const sitting = withAnswer(before, mark, millis);
    this.previous = question.drill === 'opening' ? { question, given: given as string, at: result.time } : undefined;
    return {
      drill: question.drill,
      ...drill.explain(question, given),
      ...(this.previous && comments(await this.repertoires.asked(), this.previous.question, this.previous.given)),
      outcome: 'answered',
      error: mark.error,
      millis,
      lists: 'none',
      sitting: sittingBody(sitting),
      summary: isFinished(sitting) ? summarise(sitting, bests, DEFAULT_RULES) : null,
    } as Verdict;
  }
}
