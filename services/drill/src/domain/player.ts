import {
  canContinue,
  FORGIVENESS_WINDOW,
  listsOf,
  newSitting,
  sittingLength,
  withRecent,
  withSitting,
  type BestSittings,
  type List,
  type ListChoice,
  type Series,
  type Sitting,
} from '@chessdrills/drills';
import type { PlayerEvent, Question, Verdict } from './events';

/** Raise it whenever Player changes shape or `evolve` changes meaning, so that old snapshots are ignored. */
export const SNAPSHOT_FORMAT = 3;

/** What a player's next command depends on. It stays this small however long they play. */
export interface Player {
  version: number;
  defaultLists: ListChoice;
  open: Question | null;
  sitting: Sitting | null;
  bests: BestSittings;
  /** The keys of the latest positions, oldest first. */
  recent: number[];
  /**
   * Ranked questions to go before another timeout can be forgiven: in all, and on each list, or throwaway answers on
   * one list would buy free passes on the other. Each points table counts by itself.
   */
  untilForgiveness: Partial<Record<List | Series | 'any', number>>;
  /** The versions of the strikes that stand. */
  strikes: number[];
  unlisted: boolean;
  erased: boolean;
}

export const NEW_PLAYER: Player = {
  version: 0,
  defaultLists: 'both',
  open: null,
  sitting: null,
  bests: {},
  recent: [],
  untilForgiveness: { any: 0, normal: 0, blitz: 0 },
  strikes: [],
  unlisted: false,
  erased: false,
};

export function isRanked({ lists }: { lists: ListChoice }): boolean {
  return lists !== 'none';
}

/** The sitting that a question belongs to. One of another kind gives way only when the question is closed. */
export function sittingOf({ sitting }: Player, question: Question): Sitting {
  return sitting && canContinue(sitting, question) ? sitting : newSitting(question);
}

export function isLastOfSitting(player: Player, question: Question): boolean {
  return sittingOf(player, question).errors.length === sittingLength(question) - 1;
}

export function evolve(player: Player, event: PlayerEvent): Player {
  return { ...player, ...changesBy(player, event), version: player.version + 1 };
}

function changesBy(player: Player, { type, data }: PlayerEvent): Partial<Player> {
  switch (type) {
    case 'QuestionAsked':
      return {
        open: data.question,
        sitting: data.startsOver ? null : player.sitting,
        recent: withRecent(player.recent, data.question),
      };
    case 'QuestionClosed':
      return {
        open: null,
        sitting: data.summary ? null : data.sitting,
        bests: data.summary ? withSitting(player.bests, data.sitting) : player.bests,
        untilForgiveness: untilForgiveness(player, data),
      };
    case 'DefaultListsChosen':
      return { defaultLists: data.lists };
    case 'RecordReset': {
      const bests = { ...player.bests };
      for (const list of listsOf(data.lists)) delete bests[list];
      return { bests, sitting: player.sitting && afterReset(player.sitting, data.lists) };
    }
    case 'AnswersStruck':
      return { strikes: [...player.strikes, player.version + 1] };
    case 'StrikeUndone':
      return { strikes: player.strikes.filter((version) => version !== data.strikeVersion) };
    case 'ListingChanged':
      return { unlisted: data.unlisted };
    case 'ResultUploaded':
    case 'FlagDismissed':
      return {};
    case 'PlayerErased':
      return { ...NEW_PLAYER, erased: true };
  }
}

/** A ranked sitting goes on for those of its lists that were not reset. */
function afterReset(sitting: Sitting, reset: ListChoice): Sitting | null {
  if (!isRanked(sitting)) return sitting;
  const lists = listsOf(sitting.lists).find((list) => !listsOf(reset).includes(list));
  return lists ? { ...sitting, lists } : null;
}

const countersOf = ({ lists, series }: Question) => (series ? [series] : ['any' as const, ...listsOf(lists)]);

export function isForgivable(player: Player, question: Question): boolean {
  return countersOf(question).every((counter) => !player.untilForgiveness[counter]);
}

function untilForgiveness(player: Player, { question, outcome }: Verdict): Player['untilForgiveness'] {
  if (outcome === 'void' || !isRanked(question)) return player.untilForgiveness;
  const until = { ...player.untilForgiveness };
  for (const counter of countersOf(question)) {
    until[counter] = outcome === 'forgiven' ? FORGIVENESS_WINDOW - 1 : Math.max(0, (until[counter] ?? 0) - 1);
  }
  return until;
}
