import type { NewStrike } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';

export function strikeRequest(memberId: string, answers: NewStrike['answers'], reason = '') {
  const body: NewStrike = { answers, reason };
  return request('POST /admin/members/:id/strikes', { params: { id: memberId }, body, confirmation: 'Struck.' });
}
