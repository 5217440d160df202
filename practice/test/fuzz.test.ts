import { DrillError, markAgain } from '@chessdrills/drills';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { damagedJson, damagedText, fuzz, refusedAs } from '../../test/support/fuzz';
import { readExportFile } from '../src/backup/export-file';

const FILES = [1, 2].map((format) =>
  readFileSync(new URL(`../../test/site/frozen/practice-${format}.json`, import.meta.url), 'utf8'),
);
const exports = fc.oneof(damagedJson(FILES.map((text) => JSON.parse(text))), damagedText(FILES));

fuzz("the practice app's export", exports, async (text) => {
  const file = await readExportFile(new Blob([text])).catch(refusedAs(DrillError));
  for (const { result } of file?.results ?? []) expect(markAgain(result)?.drill ?? result.drill).toBe(result.drill);
});
