import {
  PracticeResult,
  type Answer,
  type Game,
  type Question,
  type QuestionRequest,
  type Verdict,
} from '@chessdrills/contracts/http';
import {
  decidePlay,
  drawQuestion,
  DrillError,
  evolvePlay,
  markAgain,
  openingMoveIn,
  questionBody,
  requireAnswerTo,
  resultOf,
  sittingOf,
  verdictBody,
  type AskedQuestion,
  type Choice,
  type OwnCards,
  type PlayerData,
  type PlayState,
  type Pool,
} from '@chessdrills/drills';
import type { Engine } from '@chessdrills/engine';
import type { StoredResult } from '@chessdrills/ui/practice-data/database';
import type { SuppliedPosition } from '../libraries/position-supply';
import type { PlayerHistory } from '../player/player-history';
import { newId } from '../storage/new-id';

export interface OpenQuestion {
  state: PlayState & { open: AskedQuestion };
  game?: SuppliedPosition['game'];
  resultId: string;
  sittingId: string;
  /** Of the first answer, which may have found the storage full. */
  answeredAt?: number;
  verdict?: Verdict;
}

/** What the device keeps. */
export interface Device extends PlayerData {
  /** For a position that the player gives. */
  engine: Engine;
  ownCards?: OwnCards;
  history(): Promise<PlayerHistory>;
  take(pool: Pool, purpose: string, library?: string): Promise<SuppliedPosition>;
  /** False if a result with its id is stored already. */
  store(result: StoredResult): Promise<boolean>;
  /** The page keeps a half-entered answer across a reload, so its question must last too. */
  keep(open: OpenQuestion | null): void;
}

/** Runs the server's decider on the device, where nothing is ranked and there are no outages. */
export class LocalQuestions {
  private previous: Choice['previous'];

  constructor(
    private readonly device: Device,
    private open: OpenQuestion | null,
    private readonly clock = Date.now,
  ) {}

  async ask(request: QuestionRequest): Promise<Question> {
    const { device, clock } = this;
    const { state: before, underWay, progress, cards, retired } = await device.history();
    let taken: SuppliedPosition | undefined;
    const drawn = await drawQuestion(request, 'none', {
      sitting: before.sitting,
      random: Math.random,
      retired,
      engine: device.engine,
      ownCards: device.ownCards,
      take: async (pool, purpose) => (taken = await device.take(pool, purpose, request.library)),
      progress: () => Promise.resolve(progress),
      studying: async () => ({ studies: await device.studies(), cards, previous: this.previous, now: clock() }),
    });
    const [resultId, now] = [newId(), clock()];
    const next = { ...drawn, channel: 'app', nonce: resultId, newSitting: request.newSitting ?? false } as const;
    const { open, ...state } = decidePlay(before, { type: 'Ask', next, now, outage: false }).reduce(evolvePlay, before);
    if (!open) throw new Error('The decider asked no question');

    const asked = { ...state, open };
    const sittingId = underWay && sittingOf(asked, open).errors.length > 0 ? underWay.id : newId();
    this.open = { state: asked, game: taken?.game, resultId, sittingId };
    device.keep(this.open);
    return questionBody(asked, open, now, device);
  }

  async answer(id: string, answer: Answer): Promise<Verdict> {
    const open = this.find(id);
    requireAnswerTo(open.state.open, answer);
    // The decider would make an answer void if the device's clock had stood still or gone back.
    open.answeredAt ??= Math.max(this.clock(), open.state.open.askedAt + 1);
    return (open.verdict ??= await this.close(open, answer, open.answeredAt));
  }

  async game(id: string): Promise<Game> {
    const { game, state } = this.find(id);
    const { open } = state;
    if ('gameId' in open && open.gameId && open.ply) {
      const own = await this.device.ownGame?.(open.gameId);
      if (!own) throw new DrillError('missing', 'GAME_NOT_FOUND', 'This game has been removed.');
      return { tags: { ...own.tags, Result: own.result }, startFen: own.startFen, moves: own.moves, ply: open.ply - 1 };
    }
    if (!game || !open.source) throw new DrillError('missing', 'NO_GAME', 'This position’s game is not kept.');
    return { tags: game.tags, startFen: game.startFen, moves: game.moves, ply: open.source.ply };
  }

  private find(id: string): OpenQuestion {
    if (this.open?.state.open.id === id) return this.open;
    throw new DrillError('unable', 'QUESTION_REPLACED', 'A newer question has replaced this one.');
  }

  private async close({ state, resultId, sittingId }: OpenQuestion, answer: Answer, now: number): Promise<Verdict> {
    // Another tab may have set a best since the question was asked.
    const { bests } = await this.device.history();
    const command = { type: 'Answer', questionId: state.open.id, answer, now, outage: false } as const;
    const [event] = decidePlay({ ...state, bests }, command);
    if (event?.type !== 'QuestionClosed') throw new Error('The decider closed no question');

    const result = PracticeResult.parse(resultOf(event.data, resultId, this.clock()));
    const answered = markAgain(result);
    if (!answered) throw new Error('A question that was asked cannot be marked');
    // A duplicated tab has the same open question.
    if (!(await this.device.store({ result, answered, sitting: sittingId }))) {
      throw new DrillError('unable', 'QUESTION_REPLACED', 'This question has been answered in another tab.');
    }
    this.device.keep(null);
    this.previous = openingMoveIn(event.data, result.time);
    return verdictBody(event.data, this.device);
  }
}
