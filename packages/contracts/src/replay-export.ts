// The files that replay exports, the same from the console and from the command line.
import { stringify } from 'csv-stringify/sync';
import type { AnswerGroup, AnswerPart, Figure, ListEvent, Place, RecordedAnswer, ReplayRow } from './ranking';
import type { Statistics, Topic } from './ranking';
import { CHANNEL, FOCUS, IDEA, LIST_CHOICE, OUTCOME } from './spellings';

export const EXPORT_FORMATS = ['csv', 'jsonl'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Each column's name, and how an item fills it. Nothing is an empty cell in CSV, and null in JSON. */
export type Columns<Item> = Record<string, (item: Item) => string | number | boolean | undefined>;

function placeColumns(side: 'real' | 'whatIf'): Columns<ReplayRow> {
  const columns: Columns<Place> = {
    Rank: ({ rank }) => rank,
    Efficiency: ({ score }) => score?.efficiency,
    MeanSeconds: ({ score }) => score?.meanSeconds,
    MeanError: ({ score }) => score?.meanError,
    MeanPoints: ({ points }) => points?.meanPoints,
    Answers: ({ score, points }) => score?.answers ?? points?.guesses,
  };
  return Object.fromEntries(
    Object.entries(columns).map(([name, cell]) => [side + name, (row: ReplayRow) => row[side] && cell(row[side])]),
  );
}

export const ROW_COLUMNS: Columns<ReplayRow> = {
  playerId: (row) => row.playerId,
  username: (row) => row.username,
  ...placeColumns('real'),
  ...placeColumns('whatIf'),
  movement: (row) => row.movement,
};

const partsAs = (side: 'right' | 'given') => (answer: { parts: AnswerPart[] }) =>
  answer.parts.map((part) => (part.square ? `${part.square}:${part[side]}` : part[side])).join(' ') || undefined;

export const ANSWER_COLUMNS: Columns<RecordedAnswer> = {
  time: (answer) => answer.time?.toISOString(),
  playerId: (answer) => answer.playerId,
  username: (answer) => answer.username,
  version: (answer) => answer.version,
  drill: (answer) => answer.drill,
  lists: (answer) => LIST_CHOICE.find(answer.lists),
  level: (answer) => answer.level,
  distance: (answer) => answer.distance,
  focus: (answer) => FOCUS.find(answer.focus),
  outcome: (answer) => OUTCOME.find(answer.outcome),
  millis: (answer) => answer.millis,
  error: (answer) => answer.error,
  points: (answer) => answer.points,
  struck: (answer) => answer.struck,
  ideas: (answer) => answer.ideas.map(IDEA.find).join(' ') || undefined,
  private: (answer) => answer.isPrivate,
  fen: (answer) => answer.fen || undefined,
  right: partsAs('right'),
  given: partsAs('given'),
  libraryId: (answer) => answer.source?.libraryId,
  game: (answer) => answer.source?.game,
  ply: (answer) => answer.source?.ply,
  channel: (answer) => CHANNEL.find(answer.channel),
  rulesVersion: (answer) => answer.rulesVersion,
  move: (answer) => answer.move,
  motifs: (answer) => answer.motifs.join(' ') || undefined,
  tacticLevel: (answer) => answer.tacticLevel,
  seeAhead: (answer) => answer.seeAhead,
  squareErrors: (answer) =>
    answer.squareErrors.map(({ idea, error }) => `${IDEA.find(idea)}:${error}`).join(' ') || undefined,
};

/** A column for each of these fields. An empty text is nothing. */
function columnsOf<Item, Part>(partOf: (item: Item) => Part | undefined, ...names: (keyof Part & string)[]) {
  const cell = (name: keyof Part) => (item: Item) => {
    const value = partOf(item)?.[name];
    return value === '' ? undefined : value;
  };
  return Object.fromEntries(names.map((name) => [name, cell(name)])) as Columns<Item>;
}

export const EVENT_COLUMNS: Columns<ListEvent> = {
  time: (event) => event.time?.toISOString(),
  ...columnsOf((event: ListEvent) => event, 'kind', 'playerId', 'username', 'version', 'lists', 'table'),
  ...columnsOf((event: ListEvent) => event, 'millis', 'error', 'points', 'timedOut', 'underRule'),
  ranges: (event) => event.ranges.map(({ first, last }) => `${first}..${last}`).join(' ') || undefined,
  ...columnsOf((event: ListEvent) => event, 'includesGuesses', 'strikeVersion'),
  ...columnsOf((event: ListEvent) => event.rules, 'penaltySeconds', 'minAnswers', 'maxMeanError'),
};

const DETAIL_COLUMNS: Partial<Record<Topic, Columns<Figure>>> = {
  TOPIC_UNFAIR: columnsOf((of: Figure) => of.question, 'fen', 'move', 'square', 'right', 'given', 'agreed', 'retired'),
  TOPIC_RESETS: columnsOf(
    (of: Figure) => of.resets,
    'resets',
    'efficiency',
    'efficiencyWithout',
    'rank',
    'rankWithout',
  ),
};

export const figureColumns = (topic: Topic): Columns<Figure> => ({
  ...columnsOf((figure: Figure) => figure, 'measure', 'drill', 'subject', 'group', 'playerId', 'username'),
  ...columnsOf((figure: Figure) => figure, 'count', 'players'),
  ...columnsOf((figure: Figure) => figure.estimate, 'value', 'low', 'high'),
  ...columnsOf((figure: Figure) => figure, 'others', 'standsOut', 'sentence'),
  ...DETAIL_COLUMNS[topic],
});

export const GROUP_COLUMNS: Columns<AnswerGroup & { by: string }> = {
  by: (group) => group.by,
  key: (group) => group.key,
  answers: (group) => group.answers,
  meanSeconds: (group) => group.meanSeconds,
  meanError: (group) => group.meanError,
  perfect: (group) => group.perfect,
};

/** The items for GROUP_COLUMNS. */
export function groupsOf({ byDrill, byIdea, byLevel, byLibrary }: Statistics): (AnswerGroup & { by: string })[] {
  return Object.entries({ drill: byDrill, idea: byIdea, level: byLevel, library: byLibrary }).flatMap(([by, groups]) =>
    groups.map((group) => ({ by, ...group })),
  );
}

function csv(rows: unknown[][], bom = false): string {
  return stringify(rows, {
    bom,
    record_delimiter: 'windows',
    // A name such as =1+1 must stay text in a spreadsheet.
    escape_formulas: true,
    cast: { boolean: String },
  });
}

/** A file's text, a page at a time. CSV starts with a byte order mark, without which Excel does not read UTF-8. */
export async function* exportText<Item>(
  format: ExportFormat,
  columns: Columns<Item>,
  pages: AsyncIterable<Item[]> | Iterable<Item[]>,
): AsyncGenerator<string> {
  const named = Object.entries(columns);
  const jsonLine = (item: Item) =>
    `${JSON.stringify(Object.fromEntries(named.map(([name, cell]) => [name, cell(item) ?? null])))}\n`;
  if (format === 'csv') yield csv([Object.keys(columns)], true);
  for await (const page of pages) {
    yield format === 'csv' ? csv(page.map((item) => named.map(([, cell]) => cell(item)))) : page.map(jsonLine).join('');
  }
}
