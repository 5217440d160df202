import type * as proto from '@chessdrills/contracts/analysis';
import { Level, type ImportNote, type Library } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { LIBRARY_STATE } from '@chessdrills/contracts/spellings';

export const noteBody = (note: proto.ImportNote): ImportNote => ({ ...note, entry: note.entry ?? null });

export function libraryBody(message: proto.Library | undefined): Library {
  const { state, createdAt, levels, failure, encoding, ...library } = present(message);
  return {
    ...library,
    state: LIBRARY_STATE.word(state),
    createdAt: present(createdAt).toISOString(),
    levels: levels.map((level) => Level.parse(level)),
    encoding: encoding ?? null,
    failure: failure ? { cause: failure.cause, skipped: failure.skipped.map(noteBody) } : null,
  };
}
