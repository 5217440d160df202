import {
  deadlineOf,
  isLastOfSitting,
  isRanked,
  versionInQuestionId,
  type ClosedQuestion,
  type Conditions,
} from '@chessdrills/drills';
import { Commands, gathered, Refusal, Snapshots, type EventStore, type ServiceContext } from '@chessdrills/runtime';
import { decide, type PlayerCommand, type PlayerRefusal } from './domain/decide';
import type { PlayerEvent } from './domain/events';
import { MOST_STRIKES } from './domain/moderation';
import { evolve, NEW_PLAYER, SNAPSHOT_FORMAT, type Player } from './domain/player';
import type { Outages } from './outages';
import { publish } from './rpc/published';
import { snapshots } from './schema';
import { currentRules } from './views/rules';

/** A verdict is sought among this many events after its question, and as many at the end of the stream. */
const NEARBY = 100;

/** The players' streams, each holding one player's questions, answers, resets and strikes in one order. */
export class Players {
  private readonly store: EventStore;
  private readonly rules = gathered(() => currentRules(this.context.db));
  private readonly commands: Commands<Player, PlayerCommand, PlayerEvent, PlayerRefusal>;

  constructor(
    private readonly context: ServiceContext,
    private readonly outages: Outages,
  ) {
    this.store = context.store();
    this.commands = new Commands({
      store: this.store,
      decider: { initial: NEW_PLAYER, decide, evolve },
      publish,
      refusals: {
        ACCOUNT_DELETED: ['NOT_FOUND', 'This account has been deleted.'],
        TOO_MANY_STRIKES: [
          'FAILED_PRECONDITION',
          `At most ${MOST_STRIKES} strikes can stand against one member. Undo some, and strike a period instead.`,
        ],
        STRIKE_NOT_FOUND: ['NOT_FOUND', 'There is no such strike, or it is already undone.'],
        ALREADY_UNLISTED: ['FAILED_PRECONDITION', 'This member is already unlisted.'],
        NOT_UNLISTED: ['FAILED_PRECONDITION', 'This member is not unlisted.'],
      },
      snapshots: new Snapshots(context.db, snapshots, SNAPSHOT_FORMAT, context.logger),
    });
  }

  load(playerId: string): Promise<Player> {
    return this.commands.load(playerId);
  }

  execute(
    playerId: string,
    prepare: (conditions: Conditions, player: Player) => PlayerCommand | Promise<PlayerCommand>,
    changeId?: string,
  ) {
    // Read once, so that neither loading the stream nor a retry counts against the player.
    const now = this.context.clock();
    return this.commands.execute(
      playerId,
      async (player) => prepare(await this.conditions(player, now), player),
      changeId,
    );
  }

  async conditions(player: Player, now: number): Promise<Conditions> {
    const { open } = player;
    if (!open) return { now, outage: false };
    const end = isRanked(open) ? Math.min(now, deadlineOf(open)) : now;
    const outage = await this.outages.overlap(open.askedAt, end, now);
    // Only a summary needs the rules, so nine answers in ten cost no query.
    return { now, outage, rules: isLastOfSitting(player, open) ? await this.rules() : undefined };
  }

  /** The verdict on one of the player's own questions. */
  async verdictOn(playerId: string, questionId: string): Promise<ClosedQuestion> {
    const read = async (after: number) => (await this.store.readStream(playerId, after, NEARBY)) as PlayerEvent[];
    const version = versionInQuestionId(questionId);
    const [asked, ...next] = version ? await read(version - 1) : [];
    if (asked?.type !== 'QuestionAsked' || asked.data.question.id !== questionId) {
      throw new Refusal('NOT_FOUND', 'QUESTION_NOT_FOUND', 'You have no such question.');
    }
    const verdictIn = (events: PlayerEvent[]) =>
      events.flatMap(({ type, data }) => (type === 'QuestionClosed' && data.question.id === questionId ? data : []))[0];
    const near = verdictIn(next);
    if (near) return near;

    const player = await this.load(playerId);
    if (player.open?.id === questionId) {
      throw new Refusal('FAILED_PRECONDITION', 'QUESTION_OPEN', 'Answer the question first.');
    }
    // Any number of uploaded results can lie between a question and its answer, so they are not read through.
    const late = verdictIn(await read(Math.max(0, player.version - NEARBY)));
    if (late) return late;
    throw new Refusal('FAILED_PRECONDITION', 'QUESTION_REPLACED', 'A newer question has replaced this one.');
  }
}
