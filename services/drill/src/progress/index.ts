import { ProgressServiceDefinition } from '@chessdrills/contracts/drill';

import type { Part } from '../part';

export const progressPart: Part = {
  records: [],
  views: [],
  start({ server }) {
    server.add(ProgressServiceDefinition, {});
  },
};
