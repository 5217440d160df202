import * as z from 'zod';
import { NextPageToken, Text } from './common';

export const PositionToSave = z.object({
  fen: Text(200),
  name: Text(500).optional().describe('What the library lists it as, cut to 100 characters'),
});

export const SavedPosition = z.object({
  libraryId: z.string().describe('Your private library "My positions"'),
  duplicate: z.boolean().describe('It was there already, and is not stored again'),
});
export type SavedPosition = z.infer<typeof SavedPosition>;

export const ListedPosition = z.object({
  number: z.int().describe("Its number among the library's games, which no later one takes"),
  name: z.string(),
  fen: z.string(),
});
export const ListedPositions = z.object({
  positions: z.array(ListedPosition),
  total: z.int().describe('On all the pages'),
  nextPageToken: NextPageToken,
});
export type ListedPositions = z.infer<typeof ListedPositions>;

export const GameSource = z.object({
  id: z.string(),
  name: z.string(),
  own: z.boolean().describe('Private to you'),
  games: z.int(),
});
export const GameSources = z.object({ libraries: z.array(GameSource) });

export const RandomGameRequest = z.object({
  libraryId: Text(100).optional().describe('Without it, any published library'),
});
export type RandomGameRequest = z.infer<typeof RandomGameRequest>;

export const RandomGame = z.object({ pgn: z.string(), libraryName: z.string() });

/** Or drawing games until a question's turned up would be a way to look it up. */
export const GAMES_A_MINUTE = 30;
