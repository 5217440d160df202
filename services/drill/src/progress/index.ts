import { ProgressServiceDefinition } from '@chessdrills/contracts/drill';
import type { Feature } from '../context';
import { progressRpc } from './rpc';
import { progressView } from './view';

export const progressFeature: Feature = {
  records: [],
  views: [progressView],
  start(context) {
    context.server.add(ProgressServiceDefinition, progressRpc(context));
  },
};
