import {
  AboutServiceDefinition,
  AccountServiceDefinition,
  AppServiceDefinition,
  AuditServiceDefinition,
  KeyServiceDefinition,
  MemberServiceDefinition,
} from './account';
import {
  AnalysisServiceDefinition,
  CardServiceDefinition,
  ChessServiceDefinition,
  EngineServiceDefinition,
  GameOpeningServiceDefinition,
  GameSiteServiceDefinition,
  LibraryServiceDefinition,
  MyGamesServiceDefinition,
  SavedPositionServiceDefinition,
  ReportServiceDefinition,
} from './analysis';
import { BillingAdminServiceDefinition, BillingServiceDefinition } from './billing';
import {
  DrillServiceDefinition,
  ModerationServiceDefinition,
  ProgressServiceDefinition,
  RepertoireServiceDefinition,
  UploadServiceDefinition,
} from './drill';
import { RankingAdminServiceDefinition, RankingServiceDefinition, ReplayServiceDefinition } from './ranking';

/** Each internal gRPC service, under the name that its callers use, with the service that serves it. */
export const INTERNAL_SERVICES = {
  account: ['account', AccountServiceDefinition],
  members: ['account', MemberServiceDefinition],
  audit: ['account', AuditServiceDefinition],
  keys: ['account', KeyServiceDefinition],
  apps: ['account', AppServiceDefinition],
  about: ['account', AboutServiceDefinition],
  billing: ['billing', BillingServiceDefinition],
  billingAdmin: ['billing', BillingAdminServiceDefinition],
  analysis: ['analysis', AnalysisServiceDefinition],
  libraries: ['analysis', LibraryServiceDefinition],
  reports: ['analysis', ReportServiceDefinition],
  cards: ['analysis', CardServiceDefinition],
  chess: ['analysis', ChessServiceDefinition],
  gameOpenings: ['analysis', GameOpeningServiceDefinition],
  engine: ['analysis', EngineServiceDefinition],
  savedPositions: ['analysis', SavedPositionServiceDefinition],
  gameSites: ['analysis', GameSiteServiceDefinition],
  myGames: ['analysis', MyGamesServiceDefinition],
  drill: ['drill', DrillServiceDefinition],
  moderation: ['drill', ModerationServiceDefinition],
  repertoires: ['drill', RepertoireServiceDefinition],
  progress: ['drill', ProgressServiceDefinition],
  uploads: ['drill', UploadServiceDefinition],
  ranking: ['ranking', RankingServiceDefinition],
  rankingAdmin: ['ranking', RankingAdminServiceDefinition],
  replay: ['ranking', ReplayServiceDefinition],
} as const;
