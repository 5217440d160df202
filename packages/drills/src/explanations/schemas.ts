import * as z from 'zod';
import { Color, Role, Square } from '../schemas';

const Explanation = z
  .object({
    code: z.string().describe('What the sentence says, such as `count.pinned`. Codes are stable, and more will come'),
    slots: z
      .array(
        z.object({
          name: z.string().describe('Its part in the sentence, such as `pinners`'),
          square: Square.optional(),
          color: Color.optional(),
          role: Role.optional(),
          move: z.string().optional().describe('In SAN'),
          number: z.number().optional(),
          term: z.string().optional().describe('An idea or a motif, such as `pin`'),
        }),
      )
      .describe('A piece has a square, a colour and a role. A list is several slots of one name, in order'),
  })
  .meta({ id: 'Explanation' });

export const Explanations = z.array(Explanation).describe('The English beside it as data, sentence by sentence');
