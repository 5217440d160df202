import {
  evolvePlay,
  isRanked,
  listsOf,
  NOT_PLAYED,
  withRated,
  type ListChoice,
  type PlayEvent,
  type PlayState,
  type Sitting,
} from '@chessdrills/drills';
import type { PlayerEvent } from './events';

/** Raise it whenever Player changes shape or `evolve` changes meaning, so that old snapshots are ignored. */
export const SNAPSHOT_FORMAT = 5;

/** What a player's next command depends on. It stays this small however long they play. */
export interface Player extends PlayState {
  defaultLists: ListChoice;
  /** The versions of the strikes that stand. */
  strikes: number[];
  unlisted: boolean;
  erased: boolean;
}

export const NEW_PLAYER: Player = { ...NOT_PLAYED, defaultLists: 'both', strikes: [], unlisted: false, erased: false };

export function evolve(player: Player, event: PlayerEvent): Player {
  if (event.type === 'QuestionAsked' || event.type === 'QuestionClosed') return evolvePlay(player, event);
  return { ...player, ...changesBy(player, event), version: player.version + 1 };
}

function changesBy(player: Player, { type, data }: Exclude<PlayerEvent, PlayEvent>): Partial<Player> {
  switch (type) {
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
      return { ratings: withRated(player.ratings, data.answered) };
    case 'SetQuestionAnswered':
    case 'FlagDismissed':
      return {};
    case 'PlayerErased':
      return { ...NEW_PLAYER, today: undefined, erased: true };
  }
}

/** A ranked sitting goes on for those of its lists that were not reset. */
function afterReset(sitting: Sitting, reset: ListChoice): Sitting | null {
  if (!isRanked(sitting)) return sitting;
  const lists = listsOf(sitting.lists).find((list) => !listsOf(reset).includes(list));
  return lists ? { ...sitting, lists } : null;
}
