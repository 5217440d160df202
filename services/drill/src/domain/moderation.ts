import type { PlayerEvent, Strike } from './events';
import type { Player } from './player';

/** Strikes that may stand against one player, which keeps the state small. */
export const MOST_STRIKES = 100;

export type Moderation =
  | { type: 'Strike'; strike: Strike }
  | { type: 'UndoStrike'; strikeVersion: number }
  | { type: 'SetListing'; unlisted: boolean }
  | { type: 'DismissFlag' };

export type ModerationRefusal = 'TOO_MANY_STRIKES' | 'STRIKE_NOT_FOUND' | 'ALREADY_UNLISTED' | 'NOT_UNLISTED';

/** Decides what an operator does to a record. An open question is left as it is. */
export function moderate(player: Player, command: Moderation): PlayerEvent[] | { refused: ModerationRefusal } {
  switch (command.type) {
    case 'Strike':
      if (player.strikes.length >= MOST_STRIKES) return { refused: 'TOO_MANY_STRIKES' };
      return [{ type: 'AnswersStruck', data: { ...command.strike, includesGuesses: true } }];
    case 'UndoStrike':
      if (!player.strikes.includes(command.strikeVersion)) return { refused: 'STRIKE_NOT_FOUND' };
      return [{ type: 'StrikeUndone', data: { strikeVersion: command.strikeVersion } }];
    case 'SetListing':
      if (command.unlisted === player.unlisted)
        return { refused: player.unlisted ? 'ALREADY_UNLISTED' : 'NOT_UNLISTED' };
      return [{ type: 'ListingChanged', data: { unlisted: command.unlisted } }];
    case 'DismissFlag':
      return [{ type: 'FlagDismissed', data: {} }];
  }
}
