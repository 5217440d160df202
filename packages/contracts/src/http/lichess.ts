import { Color } from '@chessdrills/drills/schemas';
import * as z from 'zod';
import { Text } from './common';

export const LichessAddress = z.strictObject({ address: Text(500) });

export const LichessGame = z.object({
  pgn: z.string(),
  orientation: Color.optional().describe('The side that the address names, as in `/black`'),
  ply: z.int().optional().describe('The position that the address names, as in `#24`'),
});

export const LichessStudy = z.object({ pgn: z.string().describe('With an `Orientation` tag in each chapter') });

export const LICHESS_GAMES_A_MINUTE = 20;
