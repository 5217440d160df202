import * as z from 'zod';

export const Square = z.string().regex(/^[a-h][1-8]$/, 'must be a square such as e4');
export const Color = z.enum(['white', 'black']);
export const Role = z.enum(['pawn', 'knight', 'bishop', 'rook', 'queen', 'king']);
export const San = z.string().max(10);
export const EngineName = z
  .string()
  .max(200)
  .refine((name) => !/\p{C}/u.test(name), 'must have only printable characters');
/** The `move` of an answer, in every drill that takes one. */
export const TypedMove = z.string().max(20).describe('In SAN or UCI, or `?` to be shown it');

/** The values of some fields. */
export type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never ? object : z.infer<z.ZodObject<Shape>>;

/** As protobuf holds it, with plain strings, numbers and booleans in place of closed sets. */
export type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends object
        ? { [Key in keyof T]: Widened<T[Key]> }
        : T;
