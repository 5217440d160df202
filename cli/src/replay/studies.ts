import type { Figure } from '@chessdrills/contracts/ranking';
import { figureColumns, type Columns } from '@chessdrills/contracts/replay-export';
import { TOPIC } from '@chessdrills/contracts/spellings';
import type { Connection } from './connection';
import { minuteOf } from './layouts';
import { timeIn, type Options } from './options';
import { print, tell } from './print';
import { runReplay } from './requests';

/** All but the figures of real games are shares. */
const amount = (measure: string, value: number) =>
  measure.startsWith('game') ? value.toFixed(1) : `${(100 * value).toFixed(1)}%`;

const TABLE: Columns<Figure> = {
  Measure: ({ measure }) => measure,
  Drill: ({ drill }) => drill,
  Subject: ({ subject, question }) => (question ? `${question.move ?? question.square} in ${question.fen}` : subject),
  Group: ({ group, username }) => username || group,
  Count: ({ count }) => count,
  Players: ({ players }) => players,
  Value: ({ measure, estimate }) => estimate && amount(measure, estimate.value),
  '95% interval': ({ measure, estimate }) =>
    estimate ? `${amount(measure, estimate.low)} to ${amount(measure, estimate.high)}` : 'too little data',
  Finding: ({ standsOut }) => (standsOut ? 'yes' : ''),
};

function study(name: ReturnType<typeof TOPIC.word>) {
  return async (server: Connection, options: Options) => {
    const topic = TOPIC.value(name);
    const { moment, result } = await runReplay(server, 'study', { topic }, { moment: timeIn(options, 'at') });
    const used = Object.entries(TABLE).filter(([, cell]) =>
      result.figures.some((figure) => (cell(figure) ?? '') !== ''),
    );
    const table = used.length > 0 ? Object.fromEntries(used) : TABLE;
    const layout = { file: figureColumns(topic), table, empty: 'There are no figures.' };
    await print(options, layout, [result.figures]);
    tell(`Up to ${minuteOf(moment)} UTC. ${result.summary}`);
    for (const { sentence } of result.figures) if (sentence) tell(`- ${sentence}`);
  };
}

export const STUDY_TASKS = {
  hardest: study('hardest'),
  learning: study('learning'),
  unfair: study('unfair'),
  resets: study('resets'),
  retention: study('retention'),
};
