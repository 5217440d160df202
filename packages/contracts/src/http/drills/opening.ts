import { z } from 'zod';

export const OPENING_DRILL = {
  options: {},
  prompt: {},
  solution: { prepared: z.array(z.string()).describe('In SAN'), given: z.string() },
};
