import type { ParamMap } from '@angular/router';
import type { MistakeFilter } from '@chessdrills/drills/review/schemas';
import { makeSquare, parseSquare } from 'chessops';
import { CLOCK_NAMES, COLOUR_NAMES, MAIN_MOTIF_NAMES, PHASE_NAMES, PIECE_NAMES } from '../words';

function keyOf<Name extends string>(names: Record<Name, string>, text: string | null): Name | undefined {
  const isKey = (key: string): key is Name => Object.hasOwn(names, key);
  return text !== null && isKey(text) ? text : undefined;
}

/** The filter in a page's address. A value that means nothing is left out. */
export function filterIn(params: ParamMap): MistakeFilter {
  const [square, clock] = [parseSquare(params.get('square') ?? ''), keyOf(CLOCK_NAMES, params.get('shortOfTime'))];
  return {
    motif: keyOf(MAIN_MOTIF_NAMES, params.get('motif')),
    piece: keyOf(PIECE_NAMES, params.get('piece')),
    square: square === undefined ? undefined : makeSquare(square),
    phase: keyOf(PHASE_NAMES, params.get('phase')),
    colour: keyOf(COLOUR_NAMES, params.get('colour')),
    shortOfTime: clock && clock === 'true',
    inHeadline: params.get('inHeadline') === 'true' || undefined,
  };
}

export function namesOf({ motif, piece, square, phase, colour, shortOfTime, inHeadline }: MistakeFilter): string[] {
  return [
    inHeadline ? 'What you overlook' : motif && MAIN_MOTIF_NAMES[motif],
    piece && `${PIECE_NAMES[piece]} at stake`,
    square && `On ${square}`,
    phase && PHASE_NAMES[phase],
    colour && COLOUR_NAMES[colour],
    shortOfTime === undefined ? undefined : CLOCK_NAMES[`${shortOfTime}`],
  ].filter((name) => name !== undefined);
}
