import type * as proto from '@chessdrills/contracts/drill';
import {
  describeStudy,
  noSuchRepertoire,
  type Cards,
  type NamedStudy,
  type OpeningProgress,
} from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';
import { COLORS, type Color } from 'chessops';
import type { DrillContext } from '../context';
import { cardsOf } from './card-cache';
import { studiesOf } from './repertoires';

export function colourIn(text: string): Color {
  const colour = COLORS.find((known) => known === text);
  if (!colour) throw invalid('INVALID_COLOUR', 'The colour must be white or black.');
  return colour;
}

export function progressMessage({ nextDue, ...counts }: OpeningProgress): proto.OpeningProgress {
  return { ...counts, nextDue: nextDue === undefined ? undefined : new Date(nextDue) };
}

export function repertoireMessage(study: NamedStudy, cards: Cards, now: number): proto.Repertoire {
  const described = describeStudy(study, cards, now);
  return { ...described, progress: progressMessage(described.progress) };
}

export async function findRepertoire(context: DrillContext, playerId: string, id: string): Promise<proto.Repertoire> {
  const study = (await studiesOf(context.db, playerId)).find((own) => own.id === id);
  if (!study) throw noSuchRepertoire();
  return repertoireMessage(study, await cardsOf(context, playerId, [study]), context.clock());
}
