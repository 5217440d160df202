import { RepertoireServiceDefinition } from '@chessdrills/contracts/drill';
import type { Feature } from '../context';
import { refusing } from '../refusals';
import { cardsView } from './cards';
import { catalogueRpc } from './catalogue-rpc';
import { manageRpc } from './manage-rpc';
import { repertoires } from './schema';
import { uploadRpc } from './upload-rpc';

export { eraseRepertoires, personalRecords } from './personal';

export const openingsFeature: Feature = {
  records: [repertoires],
  views: [cardsView],
  start(context) {
    context.server.add(
      RepertoireServiceDefinition,
      refusing({ ...catalogueRpc(context), ...uploadRpc(context), ...manageRpc(context) }),
    );
  },
};
