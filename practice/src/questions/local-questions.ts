import {
  PracticeResult,
  type Answer,
  type Game,
  type Question,
  type QuestionRequest,
  type TodayPlan,
  type TodayRequest,
  type Verdict,
} from '@chessdrills/contracts/http';
import {
  decidePlay,
  drawQuestion,
  DrillError,
  evolvePlay,
  markAgain,
  nextOfToday,
  openingMoveIn,
  openInToday,
  positionKey,
  questionBody,
  requireAnswerTo,
  resultOf,
  sittingOf,
  todayPlan,
  verdictBody,
  type Choice,
  type NextQuestion,
  type PlayState,
} from '@chessdrills/drills';
import type { StoredResult } from '@chessdrills/ui/practice-data/database';
import type { SuppliedPosition } from '../libraries/position-supply';
import type { PlayerHistory } from '../player/player-history';
import { newId } from '../storage/new-id';
import { localSources, type DeviceSupply, type LocalSources } from './local-sources';
import { gameBehind, withOpenToday, type OpenQuestion } from './open-question';

/** What the device keeps. */
export interface Device extends DeviceSupply {
  history(): Promise<PlayerHistory>;
  /** Of the positions that were taken for a question, this one was asked. */
  noteAsked(position: SuppliedPosition): Promise<void>;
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
    const history = await this.device.history();
    const [{ state, underWay }, sources] = [history, this.sources(history, request)];
    const drawn = await drawQuestion(request, 'none', sources);
    return this.put(state, { ...drawn, newSitting: request.newSitting }, sources, underWay?.id);
  }

  async askToday(request: TodayRequest): Promise<Question> {
    const history = await this.device.history();
    const [state, sources] = [withOpenToday(history.state, this.open), this.sources(history, request)];
    const next = await nextOfToday(state, request, sources);
    return next ? this.put(state, next, sources) : questionBody(state, openInToday(state), sources.now, this.device);
  }

  async today(timeZone?: string): Promise<TodayPlan> {
    const history = await this.device.history();
    return todayPlan(withOpenToday(history.state, this.open).today, this.sources(history, { timeZone }));
  }

  async answer(id: string, answer: Answer): Promise<Verdict> {
    const open = this.find(id);
    requireAnswerTo(open.state.open, answer);
    // The decider would make an answer void if the device's clock had stood still or gone back.
    open.answeredAt ??= Math.max(this.clock(), open.state.open.askedAt + 1);
    return (open.verdict ??= await this.close(open, answer, open.answeredAt));
  }

  async game(id: string): Promise<Game> {
    return gameBehind(this.find(id), this.device);
  }

  private sources(history: PlayerHistory, request: { library?: string; timeZone?: string }): LocalSources {
    return localSources(this.device, history, { ...request, now: this.clock(), previous: this.previous });
  }

  private async put(
    before: PlayState,
    drawn: Omit<NextQuestion, 'channel' | 'nonce'>,
    { tried }: LocalSources,
    underWay?: string,
  ) {
    const { device, clock } = this;
    const key = positionKey(drawn.drawn.seenAs ?? drawn.drawn.fen);
    const taken = tried.findLast(({ fen }) => positionKey(fen) === key);
    if (taken) await device.noteAsked(taken);
    const [resultId, now] = [newId(), clock()];
    const next = { ...drawn, channel: 'app', nonce: resultId } as const;
    const { open, ...state } = decidePlay(before, { type: 'Ask', next, now, outage: false }).reduce(evolvePlay, before);
    if (!open) throw new Error('The decider asked no question');

    const asked = { ...state, open };
    const sittingId = underWay && sittingOf(asked, open).errors.length > 0 ? underWay : newId();
    // A question that is opened afresh keeps its game.
    const game = drawn.drawn === before.open ? this.open?.game : taken?.game;
    this.open = { state: asked, game, resultId, sittingId };
    device.keep(this.open);
    return questionBody(asked, open, now, device);
  }

  private find(id: string): OpenQuestion {
    if (this.open?.state.open.id === id) return this.open;
    throw new DrillError('unable', 'QUESTION_REPLACED', 'A newer question has replaced this one.');
  }

  private async close({ state, resultId, sittingId }: OpenQuestion, answer: Answer, now: number): Promise<Verdict> {
    // Another tab may have set a best, or moved a rating, since the question was asked.
    const { bests, ratings } = await this.device.history();
    const command = { type: 'Answer', questionId: state.open.id, answer, now, outage: false } as const;
    const [event] = decidePlay({ ...state, bests, ratings }, command);
    if (event?.type !== 'QuestionClosed') throw new Error('The decider closed no question');

    const result = PracticeResult.parse(resultOf(event.data, resultId, this.clock()));
    const answered = markAgain(result);
    if (!answered) throw new Error('A question that was asked cannot be marked');
    // A duplicated tab has the same open question.
    if (!(await this.device.store({ result, answered, sitting: sittingId, today: state.open.today }))) {
      throw new DrillError('unable', 'QUESTION_REPLACED', 'This question has been answered in another tab.');
    }
    this.device.keep(null);
    this.previous = openingMoveIn(event.data, result.time);
    return verdictBody(event.data, this.device);
  }
}
