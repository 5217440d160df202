import { RepertoireServiceDefinition } from '@chessdrills/contracts/drill';
import type { Db, Service } from '@chessdrills/runtime';
import type { Part } from '../part';

export const openingsPart: Part = {
  records: [],
  views: [],
  start({ server }) {
    server.add(RepertoireServiceDefinition, {});
  },
};

export const personalRecords: Service['personalRecords'] = () => Promise.resolve(undefined);

export function eraseRepertoires(_db: Db, _playerId: string): Promise<void> {
  return Promise.resolve();
}
