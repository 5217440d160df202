import type { Figure } from '@chessdrills/contracts/ranking';
import { figureColumns, type Columns } from '@chessdrills/contracts/replay-export';
import { TOPIC } from '@chessdrills/contracts/spellings';
import type { Connection } from './connection';
import { minuteOf } from './layouts';
import { timeIn, type Options } from './options';
import { print, tell } from './print';
import { runReplay } from './requests';

const UNITS: Record<string, [scale: number, unit: string]> = {
  gameMistakes: [1, ''],
  gameSlope: [1, ''],
  missChange: [100, ' in 100'],
};

function amount(measure: string, value: number): string {
  const [scale, unit] = UNITS[measure] ?? [100, '%'];
  return (Math.round(10 * scale * value) / 10).toFixed(1) + unit;
}

const isHidden = ({ measure, estimate }: Figure) => measure.startsWith('game') && !estimate;

const TABLE: Columns<Figure> = {
  Measure: ({ measure }) => measure,
  Drill: ({ drill }) => drill,
  Subject: ({ subject, question }) => (question ? (question.move ?? question.square) : subject),
  Group: ({ group, username }) => username || group,
  Count: (figure) => (isHidden(figure) ? undefined : figure.count),
  Players: (figure) => (isHidden(figure) ? undefined : figure.players),
  Value: ({ measure, estimate }) => estimate && amount(measure, estimate.value),
  '95% interval'(figure) {
    const { measure, estimate } = figure;
    if (estimate) return `${amount(measure, estimate.low)} to ${amount(measure, estimate.high)}`;
    return isHidden(figure) ? 'too few players to show' : 'too little data';
  },
  Finding: ({ standsOut }) => (standsOut ? 'yes' : ''),
  Resets: ({ resets }) => resets?.resets,
  Right: ({ question }) => question?.right,
  Said: ({ question }) => question?.given,
  Position: ({ question }) => question?.fen,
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
