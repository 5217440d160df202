import type {
  AnswerGroup,
  CoursePoint,
  Difference,
  HistoryEntry,
  ListEvent,
  Place,
  RecordedAnswer,
  ReplayRow,
} from '@chessdrills/contracts/ranking';
import {
  ANSWER_COLUMNS,
  EVENT_COLUMNS,
  GROUP_COLUMNS,
  ROW_COLUMNS,
  type Columns,
} from '@chessdrills/contracts/replay-export';
import { LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import type { Layout } from './print';

export const minuteOf = (time?: Date) => time?.toISOString().slice(0, 16).replace('T', ' ');

const scoreOf = (place?: Place) => (place?.score?.efficiency ?? place?.points?.meanPoints)?.toFixed(2);
const answersOf = (place?: Place) => place?.score?.answers ?? place?.points?.guesses;

function movementOf({ real, movement }: ReplayRow): string {
  if (movement === undefined) return real?.rank ? 'out' : 'new';
  return movement > 0 ? `+${movement}` : String(movement || '');
}

export function rowLayout(isPoints: boolean, isWhatIf: boolean): Layout<ReplayRow> {
  const score = isPoints ? 'Mean points' : 'Efficiency';
  const shown: Columns<ReplayRow> = {
    Rank: (row) => row.whatIf?.rank,
    Member: (row) => row.username,
    [score]: (row) => scoreOf(row.whatIf),
    [isPoints ? 'Guesses' : 'Answers']: (row) => answersOf(row.whatIf),
  };
  const beside: Columns<ReplayRow> = {
    Move: movementOf,
    'Real rank': (row) => row.real?.rank,
    [`Real ${score.toLowerCase()}`]: (row) => scoreOf(row.real),
  };
  return { file: ROW_COLUMNS, table: isWhatIf ? { ...shown, ...beside } : shown, empty: 'Nobody is listed.' };
}

export const COURSE: Layout<CoursePoint & { list: string }> = {
  file: {
    list: ({ list }) => list,
    time: ({ time }) => time?.toISOString(),
    rank: ({ place }) => place?.rank,
    efficiency: ({ place }) => place?.score?.efficiency,
    meanSeconds: ({ place }) => place?.score?.meanSeconds,
    meanError: ({ place }) => place?.score?.meanError,
    meanPoints: ({ place }) => place?.points?.meanPoints,
    answers: ({ place }) => answersOf(place),
  },
  table: {
    List: ({ list }) => list,
    'Time (UTC)': ({ time }) => minuteOf(time),
    Rank: ({ place }) => place?.rank,
    Score: ({ place }) => scoreOf(place),
    Answers: ({ place }) => answersOf(place) ?? 0,
  },
  empty: 'They had not played for a list by then.',
};

export const GROUPS: Layout<AnswerGroup & { by: string }> = {
  file: GROUP_COLUMNS,
  table: {
    By: ({ by }) => (by === 'idea' ? 'idea, by square' : by),
    Group: ({ key }) => key,
    Answers: ({ answers }) => answers,
    'Mean seconds': ({ meanSeconds }) => meanSeconds.toFixed(2),
    'Mean error': ({ meanError }) => meanError.toFixed(2),
    Perfect: ({ perfect }) => perfect,
  },
  empty: 'No answers match.',
};

const ANSWER_TABLE: Columns<RecordedAnswer> = {
  Drill: ({ drill }) => drill,
  Lists: ({ lists }) => LIST_CHOICE.find(lists),
  Outcome: ({ struck, outcome }) => (struck ? 'struck' : OUTCOME.find(outcome)),
  Seconds: ({ millis }) => (millis / 1000).toFixed(1),
  Error: ({ error }) => error,
};

export const ANSWERS: Layout<RecordedAnswer> = {
  file: ANSWER_COLUMNS,
  table: { 'Time (UTC)': ({ time }) => minuteOf(time), Member: ({ username }) => username, ...ANSWER_TABLE },
  empty: 'No answers match.',
};

export const EVENTS: Layout<ListEvent> = {
  file: EVENT_COLUMNS,
  table: {
    'Time (UTC)': ({ time }) => minuteOf(time),
    Member: ({ username }) => username,
    Event: ({ kind }) => kind,
    Lists: ({ lists }) => lists,
    Seconds: ({ millis }) => (millis === undefined ? undefined : (millis / 1000).toFixed(1)),
    Error: ({ error }) => error,
  },
  empty: 'Nothing had happened by then.',
};

function ofAnswers(columns: Columns<RecordedAnswer>): Columns<HistoryEntry> {
  const cells = Object.entries(columns).map(([name, cell]) => {
    return [name, ({ kind }: HistoryEntry) => (kind?.$case === 'answer' ? cell(kind.value) : undefined)] as const;
  });
  return Object.fromEntries(cells);
}

function eventOf({ kind }: HistoryEntry): string | undefined {
  if (kind?.$case === 'listing') return kind.value.unlisted ? 'unlisted' : 'listed';
  return kind?.$case === 'reset' ? `reset ${LIST_CHOICE.find(kind.value.lists)}` : kind?.$case;
}

export const HISTORY: Layout<HistoryEntry> = {
  file: {
    event: eventOf,
    ...ofAnswers(ANSWER_COLUMNS),
    time: ({ time }) => time?.toISOString(),
    version: ({ version }) => version,
  },
  table: { 'Time (UTC)': ({ time }) => minuteOf(time), Event: eventOf, ...ofAnswers(ANSWER_TABLE) },
  empty: 'There is no history yet.',
};

const DIFFERENCE_COLUMNS: Columns<Difference> = {
  username: ({ username }) => username,
  view: ({ view }) => view,
  subject: ({ subject }) => subject,
  live: ({ live }) => live,
  replayed: ({ replayed }) => replayed,
};

export const DIFFERENCES: Layout<Difference> = {
  file: { playerId: ({ playerId }) => playerId, ...DIFFERENCE_COLUMNS },
  table: DIFFERENCE_COLUMNS,
  empty: 'The live lists are what the logs give.',
};
