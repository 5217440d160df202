import * as z from 'zod';
import { Text } from './common';

export const Encoding = Text(40)
  .optional()
  .describe('Such as `windows-1251`. Left out: UTF-8, Windows-1252, or UTF-16 with a byte order mark');

export const TextSample = z
  .array(z.string())
  .describe("Some of the file's names and comments that go beyond ASCII, to show whether the encoding was right");
