import { REVIEW_LIMITS } from '@chessdrills/drills/review/limits';
import { Findings, GameHeading, GameMistake, MistakeFilter, ShownReview } from '@chessdrills/drills/review/schemas';
import { Color } from '@chessdrills/drills/schemas';
import * as z from 'zod';
import { NextPageToken, PageQuery, Text } from './common';
import { Encoding } from './encoding';

export type { GameMistake, Rate } from '@chessdrills/drills/review/schemas';

export const NewGameSource = z.strictObject({ site: z.enum(['lichess', 'chesscom']), username: Text(200) });

export const OwnGameSource = z
  .object({
    id: z.string(),
    site: z.enum(['lichess', 'chesscom', 'file']),
    username: z.string().describe('Empty for pasted games that name nobody'),
    state: z.enum(['fetching', 'idle']),
    games: z.int(),
    variants: z.int().describe('Games that were left out, as only standard chess is reviewed'),
    fetchedAt: z.iso.datetime().nullable().describe('When a fetch last ran to its end, or a file was last added'),
    problem: z
      .object({ reason: z.string(), message: z.string() })
      .nullable()
      .describe('Why the latest fetch fell short. The games that it did get are kept'),
  })
  .meta({ id: 'OwnGameSource' });
export type OwnGameSource = z.infer<typeof OwnGameSource>;

export const OwnGameSources = z.object({ sources: z.array(OwnGameSource).describe('Oldest first') });

export const MOST_GAMES_BYTES = REVIEW_LIMITS.fileBytes;
export const GamesFileQuery = z.object({ encoding: Encoding });

export const PlayersInFile = z.object({
  games: z.int(),
  players: z.array(z.object({ name: z.string(), games: z.int() })).describe('Up to 20, the most frequent first'),
});

export const GamesUploadQuery = GamesFileQuery.extend({
  player: Text(200).optional().describe('Your name in the file. Left out: the most frequent, if one stands clear'),
  colour: Color.optional().describe('In place of `player`, for games that name nobody'),
});

export const GamesUpload = z.object({
  source: OwnGameSource,
  added: z.int(),
  known: z.int().describe('Games that you had already'),
  leftOut: z.object({
    variant: z.int(),
    unreadable: z.int(),
    unfinished: z.int(),
    tooLong: z.int(),
    otherPlayers: z.int(),
    older: z.int().describe(`Beyond the newest ${REVIEW_LIMITS.gamesAFile} of the file`),
  }),
});
export type GamesUpload = z.infer<typeof GamesUpload>;

export const GamesReport = Findings.extend({
  waiting: z.int().describe('Games that are still to be reviewed'),
  isFetching: z.boolean().describe('More games may be on their way'),
  isEngineDown: z.boolean().describe('Reviews go on by themselves once it is back'),
  allowance: z
    .object({
      left: z.int().describe('How many more games can be reviewed before `renewsAt`'),
      aDay: z.int(),
      renewsAt: z.iso.datetime(),
    })
    .nullable()
    .describe('Null in the practice app, which has no limit'),
});
export type GamesReport = z.infer<typeof GamesReport>;

export const OwnGame = GameHeading.extend({
  id: z.string(),
  side: Color.describe('Yours'),
  state: z
    .enum(['waiting', 'makingCards', 'reviewed', 'failed'])
    .describe('`makingCards` has its review already. `failed` if the engine could not review it'),
  mistakeCount: z.int().describe('Yours, blunders included'),
  blunderCount: z.int(),
}).meta({ id: 'OwnGame' });
export type OwnGame = z.infer<typeof OwnGame>;

export const OwnGames = z.object({ games: z.array(OwnGame), total: z.int(), nextPageToken: NextPageToken });

const OwnMistake = GameMistake.extend({
  card: z
    .object({ id: z.string(), isDropped: z.boolean() })
    .nullable()
    .describe("Null for the opponent's mistake, and for one with no clear answer"),
}).meta({ id: 'OwnMistake' });
export type OwnMistake = z.infer<typeof OwnMistake>;

export const OwnGameReview = OwnGame.extend({
  startFen: z.string(),
  moves: z.array(z.string()).describe('In SAN'),
  review: ShownReview.extend({ mistakes: z.array(OwnMistake).describe('Of both sides, in order') })
    .nullable()
    .describe('Null until it is reviewed'),
});
export type OwnGameReview = z.infer<typeof OwnGameReview>;

export const OwnMistakesQuery = PageQuery.extend(MistakeFilter.shape);

export const OwnMistakes = z.object({
  mistakes: z.array(z.object({ game: OwnGame, mistake: OwnMistake })).describe('The newest game first'),
  total: z.int(),
  nextPageToken: NextPageToken,
});
export type OwnMistakes = z.infer<typeof OwnMistakes>;
