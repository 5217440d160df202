import { RepertoireServiceDefinition } from '@chessdrills/contracts/drill';
import type { Part } from '../part';
import { refusing } from '../refusals';
import { cardsView } from './cards';
import { catalogueRpc } from './catalogue-rpc';
import { manageRpc } from './manage-rpc';
import { repertoires } from './schema';
import { uploadRpc } from './upload-rpc';

export { eraseRepertoires, personalRecords } from './personal';

export const openingsPart: Part = {
  records: [repertoires],
  views: [cardsView],
  start(context) {
    context.server.add(
      RepertoireServiceDefinition,
      refusing({ ...catalogueRpc(context), ...uploadRpc(context), ...manageRpc(context) }),
    );
  },
};
