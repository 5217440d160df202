import { ProgressServiceDefinition } from '@chessdrills/contracts/drill';
import type { Part } from '../part';
import { progressRpc } from './rpc';
import { progressView } from './view';

export const progressPart: Part = {
  records: [],
  views: [progressView],
  start(context) {
    context.server.add(ProgressServiceDefinition, progressRpc(context));
  },
};
