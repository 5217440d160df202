import { positionFromFen, SIDES } from '@chessdrills/chess';
import { headingOf, mistakesBy, showMistake, type Findings, type GameMistake } from '@chessdrills/drills';
import type { Outcome } from './reviews';

const WIDTH = 100;
const MOST_SQUARES = 5;
const GLYPHS = { mistake: '?', blunder: '??' };

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `label` stands before the first line, and the others are indented to match. */
function wrapped(label: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - label.length - 1}}(?=\\s|$)`, 'g')) ?? [];
  return `${label}${lines.join(`\n${' '.repeat(label.length)}`)}\n`;
}

function mistakeAsText({ fen, side, move, severity, motifs, reason, better }: GameMistake): string {
  const numbered = `${positionFromFen(fen).fullmoves}${side === 'white' ? '.' : '...'} ${move}${GLYPHS[severity]}`;
  const named = motifs.length > 0 ? `[${motifs.join(', ')}] ` : '';
  const advice = reason.includes(` ${better}.`) || reason.includes(`${better} was`) ? '' : ` ${better} was better.`;
  return wrapped(`  ${numbered}`.padEnd(18), `${named}${reason}${advice}`);
}

export function asText(outcome: Outcome): string {
  if (outcome.kind !== 'reviewed') return '';
  const { record, game, review, side } = outcome;
  const { white, black, result, playedAt } = headingOf(game);
  const facts = [`${white || 'White'} – ${black || 'Black'}`, result === '*' ? '' : result, playedAt?.slice(0, 10)];
  const mistakes = mistakesBy(review, side).map((mistake) => mistakeAsText(showMistake(game, mistake)));
  return `Game ${record}: ${facts.filter(Boolean).join(', ')}\n${mistakes.join('') || '  No mistakes found.\n'}\n`;
}

type Rate = Findings['overall'];
const rateAsText = ({ per100, low, high }: Rate) => `${per100.toFixed(1)} (${low.toFixed(1)}–${high.toFixed(1)})`;

export function reportAsText(player: string, findings: Findings): string {
  const { reviewed, mistakes, blunders, headline, overall, byClock } = findings;
  const tallies = (all: { name: string; mistakes: number }[]) => all.map((each) => `${each.name} ${each.mistakes}`);
  const rates = (all: (Rate & { name: string })[]) =>
    all.filter(({ moves }) => moves > 0).map((rate) => `${rate.name} ${rateAsText(rate)}`);
  const section = (title: string, rows: Record<string, string[]>) => {
    const filled = Object.entries(rows).filter(([, items]) => items.length > 0);
    const lines = filled.map(([label, items]) => wrapped(`  ${label}`.padEnd(12), items.join(', ')));
    return lines.length > 0 ? `\n${title}\n${lines.join('')}` : '';
  };
  return [
    `${player}: ${plural(mistakes, 'mistake')} in ${plural(reviewed, 'game')}, with ${plural(blunders, 'blunder')} among them.\n\n`,
    wrapped('', headline.advice),
    section('Mistakes', {
      Motif: tallies(findings.byMotif),
      Piece: tallies(findings.byPiece),
      Square: tallies(findings.bySquare.slice(0, MOST_SQUARES)),
    }),
    section('Mistakes per 100 moves, with the 95% interval', {
      Overall: [rateAsText(overall)],
      Month: rates(findings.byMonth.map((rate) => ({ ...rate, name: rate.month }))),
      Phase: rates(findings.byPhase),
      Colour: rates(findings.byColour.map((rate) => ({ ...rate, name: SIDES[rate.name] }))),
      Clock: rates(
        byClock
          ? [
              { ...byClock.withTime, name: 'with time' },
              { ...byClock.shortOfTime, name: 'nearly out' },
            ]
          : [],
      ),
    }),
  ].join('');
}
