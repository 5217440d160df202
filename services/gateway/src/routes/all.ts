import { aboutHandlers } from './about';
import { accountHandlers } from './accounts';
import { auditHandlers } from './audit';
import { billingAdminHandlers } from './billing-admin';
import { boardHandlers } from './board';
import { dataDownloadHandlers } from './data-download';
import { developerHandlers } from './developers';
import { listRulesHandlers } from './fair-play/list-rules';
import { moderationHandlers } from './fair-play/moderation';
import { memberRecordHandlers } from './fair-play/records';
import { gameSiteHandlers } from './game-sites';
import { keyHandlers } from './keys';
import { libraryHandlers } from './libraries';
import { mailedLinkHandlers } from './mailed-links';
import { memberBillingHandlers } from './member-billing';
import { memberHandlers } from './members';
import { membershipHandlers } from './membership';
import { myGamesHandlers } from './my-games/games';
import { gamesUploadHandlers } from './my-games/uploads';
import { catalogueHandlers } from './openings/catalogue';
import { preparationHandlers } from './openings/preparation';
import { repertoireHandlers } from './openings/repertoires';
import { operationsHandlers } from './operations';
import { ownAccountHandlers } from './own-account';
import { policyHandlers } from './policies';
import { practiceAppHandlers } from './practice/app';
import { progressHandlers } from './progress';
import { questionHandlers } from './questions';
import { rankingHandlers } from './rankings';
import { ratingHandlers } from './ratings';
import { recordHandlers } from './record';
import { replayExportHandlers } from './replay-exports';
import { replayHandlers } from './replay';
import { reportHandlers } from './reports';
import { ownSetHandlers } from './sets/own';
import { setPlayHandlers } from './sets/play';
import { stripeHandlers } from './stripe';
import { timelineHandlers } from './timeline';
import { todayHandlers } from './today';
import type { AllHandlers } from './handler';

/** A route without a handler fails to compile here. */
export const allHandlers = (): AllHandlers => ({
  ...aboutHandlers,
  ...accountHandlers,
  ...auditHandlers,
  ...billingAdminHandlers,
  ...boardHandlers(),
  ...dataDownloadHandlers,
  ...developerHandlers,
  ...listRulesHandlers,
  ...moderationHandlers,
  ...memberRecordHandlers,
  ...gameSiteHandlers(),
  ...keyHandlers,
  ...libraryHandlers,
  ...mailedLinkHandlers,
  ...memberBillingHandlers,
  ...memberHandlers,
  ...membershipHandlers,
  ...myGamesHandlers,
  ...gamesUploadHandlers,
  ...catalogueHandlers,
  ...preparationHandlers,
  ...repertoireHandlers,
  ...operationsHandlers,
  ...ownAccountHandlers,
  ...policyHandlers,
  ...practiceAppHandlers,
  ...progressHandlers,
  ...ratingHandlers,
  ...questionHandlers,
  ...rankingHandlers,
  ...recordHandlers,
  ...replayExportHandlers,
  ...replayHandlers,
  ...reportHandlers,
  ...ownSetHandlers,
  ...setPlayHandlers,
  ...stripeHandlers,
  ...timelineHandlers,
  ...todayHandlers,
});
