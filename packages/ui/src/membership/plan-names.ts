import type { Plan } from '@chessdrills/contracts/http';

export const PLAN_NAMES: Record<Plan, string> = {
  monthly: 'Monthly',
  yearly: 'Yearly',
  lifetime: 'Lifetime',
  granted: 'Granted',
  free: 'Free',
};
