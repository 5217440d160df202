import { plainText } from '@chessdrills/chess/pgn';
import type * as proto from '@chessdrills/contracts/drill';
import { progressOf, REPERTOIRE_LIMITS, STARTERS, type Cards, type Study } from '@chessdrills/drills';
import { invalid, type ServiceContext } from '@chessdrills/runtime';
import { COLORS, type Color } from 'chessops';
import { cardsOf } from './cards';
import { noSuchRepertoire, starterOrigin, studiesOf, type NamedStudy } from './repertoires';

export function colourIn(text: string): Color {
  const colour = COLORS.find((known) => known === text);
  if (!colour) throw invalid('INVALID_COLOUR', 'The colour must be white or black.');
  return colour;
}

export function nameIn(text: string): string {
  const [name, most] = [plainText(text), REPERTOIRE_LIMITS.nameCharacters];
  if (!name || name.length > most) throw invalid('INVALID_NAME', `A name has 1 to ${most} characters.`);
  return name;
}

export function progressMessage(studies: Study[], cards: Cards, now: number): proto.OpeningProgress {
  const { nextDue, ...counts } = progressOf(studies, cards, now);
  return { ...counts, nextDue: nextDue === undefined ? undefined : new Date(nextDue) };
}

export function repertoireMessage(study: NamedStudy, cards: Cards, now: number): proto.Repertoire {
  return {
    id: study.id,
    name: study.name,
    colour: study.book.colour,
    starter: STARTERS.find(({ id }) => starterOrigin(id) === study.origin)?.id,
    isUpload: study.isPrivate,
    progress: progressMessage([study], cards, now),
  };
}

export async function findRepertoire(context: ServiceContext, playerId: string, id: string): Promise<proto.Repertoire> {
  const study = (await studiesOf(context.db, playerId)).find((own) => own.id === id);
  if (!study) throw noSuchRepertoire();
  return repertoireMessage(study, await cardsOf(context, playerId), context.clock());
}
