import { z } from 'zod';

export const Square = z.string().regex(/^[a-h][1-8]$/, 'must be a square such as e4');
export const Color = z.enum(['white', 'black']);

/** In a request, for a drill that takes one. */
export const GivenFen = z.string().min(1).max(200).optional().describe('Practise on this position');
