import type * as proto from '@chessdrills/contracts/analysis';
import { mistakeCodec, reviewCodec } from '@chessdrills/contracts/codecs';
import { GamesReport, OwnGame, OwnGameReview, OwnGameSource, OwnMistakes } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';

export function sourceBody(source: proto.OwnGameSource | undefined): OwnGameSource {
  const { fetchTime, problem, ...rest } = present(source);
  return OwnGameSource.parse({ ...rest, fetchedAt: fetchTime?.toISOString() ?? null, problem: problem ?? null });
}

export function gameBody(game: proto.OwnGame | undefined): OwnGame {
  const { playTime, address, ...rest } = present(game);
  return OwnGame.parse({ ...rest, playedAt: playTime?.toISOString() ?? null, address: address ?? null });
}

export function reviewBody({ game, review, ...line }: proto.GetOwnGameResponse): OwnGameReview {
  return OwnGameReview.parse({ ...gameBody(game), ...line, review: review ? reviewCodec.decode(review) : null });
}

export function mistakesBody({ mistakes, total, nextPageToken }: proto.ListOwnMistakesResponse): OwnMistakes {
  return OwnMistakes.parse({
    mistakes: mistakes.map((own) => ({ game: gameBody(own.game), mistake: mistakeCodec.decode(present(own.mistake)) })),
    total,
    nextPageToken: nextPageToken || null,
  });
}

export function reportBody({ headline, byMonth, byColor, byClock, allowance, ...report }: proto.GamesReport) {
  const { renewTime, ...counts } = present(allowance);
  return GamesReport.parse({
    ...report,
    headline: { ...headline, motif: headline?.motif ?? null },
    byMonth: byMonth.map(({ name, ...rate }) => ({ ...rate, month: name })),
    byColour: byColor,
    byClock: byClock ?? null,
    allowance: { ...counts, renewsAt: present(renewTime).toISOString() },
  });
}
