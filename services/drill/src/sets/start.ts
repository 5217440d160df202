import { SetServiceDefinition } from '@chessdrills/contracts/drill';
import type { DrillContext } from '../context';
import { refusing } from '../refusals';
import { Drawing } from './drawing';
import { makeRpc } from './make-rpc';
import { forgetOldDailies } from './personal';
import { playRpc } from './play-rpc';
import { readRpc } from './read-rpc';
import { sendLeftOvers } from './to-stream';

export function startSets(context: DrillContext): void {
  const drawing = new Drawing(context);
  const calls = { ...playRpc(context, drawing), ...makeRpc(context, drawing), ...readRpc(context) };
  context.server.add(SetServiceDefinition, refusing(calls));
  context.background.repeat('record answers to sets', 30_000, () => sendLeftOvers(context));
  context.background.repeat('forget old daily challenges', 60 * 60_000, () => forgetOldDailies(context));
}
