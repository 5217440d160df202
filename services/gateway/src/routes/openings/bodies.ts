import type * as proto from '@chessdrills/contracts/drill';
import type { OpeningsDue, Repertoire } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { z } from 'zod';
import { SIGNED_IN } from '../route';

export const PATH = '/openings/repertoires';
export const OWN = { tags: ['Openings'], security: SIGNED_IN };
export const RepertoireParams = z.object({ id: z.string() });

export function progressBody(progress: proto.OpeningProgress | undefined): OpeningsDue {
  const { nextDue, ...counts } = present(progress);
  return { ...counts, nextDue: nextDue?.toISOString() ?? null };
}

export function repertoireBody(repertoire: proto.Repertoire | undefined): Repertoire {
  const { starter, progress, ...rest } = present(repertoire);
  return { ...rest, starter: starter ?? null, progress: progressBody(progress) } as Repertoire;
}
