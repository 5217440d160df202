import type { NewStrike } from '@chessdrills/contracts/http';
import type { ChangeRequest } from '@chessdrills/ui/remote/change';

export function strikeRequest(memberId: string, answers: NewStrike['answers'], reason = ''): ChangeRequest {
  const body: NewStrike = { answers, reason };
  return { method: 'POST', path: `/admin/members/${memberId}/strikes`, body, confirmation: 'Struck.' };
}
