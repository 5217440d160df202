import type * as proto from '@chessdrills/contracts/drill';
import { Side, type OpeningsDue, type Repertoire } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';

export function progressBody(progress: proto.OpeningProgress | undefined): OpeningsDue {
  const { nextDue, ...counts } = present(progress);
  return { ...counts, nextDue: nextDue?.toISOString() ?? null };
}

export function repertoireBody(repertoire: proto.Repertoire | undefined): Repertoire {
  const { colour, starter, progress, ...rest } = present(repertoire);
  return { ...rest, colour: Side.parse(colour), starter: starter ?? null, progress: progressBody(progress) };
}
