import {
  decidePlay,
  forfeit,
  shareAList,
  type Conditions,
  type ListChoice,
  type PlayCommand,
} from '@chessdrills/drills';
import type { PlayerEvent, RankedLists, SetResult, UploadedResult } from './events';
import { moderate, type Moderation, type ModerationRefusal } from './moderation';
import type { Player } from './player';

export type PlayerCommand = Conditions &
  (
    | PlayCommand
    | { type: 'Resume' }
    | { type: 'Upload'; results: UploadedResult[] }
    | { type: 'RecordSetAnswers'; results: SetResult[] }
    | { type: 'Reset'; lists: RankedLists }
    | { type: 'ChooseDefaultLists'; lists: ListChoice }
    | { type: 'Erase' }
    | Moderation
  );

export type PlayerRefusal = 'ACCOUNT_DELETED' | ModerationRefusal;

export function decide(player: Player, command: PlayerCommand): PlayerEvent[] | { refused: PlayerRefusal } {
  const { open } = player;
  // The server's own commands may be repeated, or come late.
  if (player.erased) return ['Erase', 'TimeOut'].includes(command.type) ? [] : { refused: 'ACCOUNT_DELETED' };
  switch (command.type) {
    case 'Ask':
    case 'Answer':
    case 'TimeOut':
      return decidePlay(player, command);
    case 'Resume':
      return [];
    case 'Upload':
      return command.results.map((data) => ({ type: 'ResultUploaded', data }));
    case 'RecordSetAnswers':
      return command.results.map((data) => ({ type: 'SetQuestionAnswered', data }));
    case 'Reset': {
      // A question for both lists is scored, or resetting one would be a free pass on the other.
      const closing = open && shareAList(open.lists, command.lists) ? forfeit(player, command) : [];
      return [...closing, { type: 'RecordReset', data: { lists: command.lists, underRule: true } }];
    }
    case 'ChooseDefaultLists':
      return command.lists === player.defaultLists
        ? []
        : [{ type: 'DefaultListsChosen', data: { lists: command.lists } }];
    case 'Erase':
      return [{ type: 'PlayerErased', data: {} }];
    default:
      return moderate(player, command);
  }
}
