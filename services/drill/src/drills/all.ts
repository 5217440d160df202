import type { DrillName } from '@chessdrills/drills';
import { board } from './board';
import { count } from './count';
import { hanging } from './hanging';
import type { DrillModule } from './module';
import { opening } from './opening';
import { result } from './result';

const MODULES: { [Name in DrillName]: DrillModule<Name> } = { count, board, hanging, result, opening };

export function moduleOf(name: DrillName): DrillModule<DrillName> {
  return MODULES[name];
}

/** A drill's part, under the drill's name, as each message's `oneof` holds it. */
export function tagged<Message extends { drill?: unknown }>(name: DrillName, value: unknown): Message['drill'] {
  return { $case: name, value };
}
