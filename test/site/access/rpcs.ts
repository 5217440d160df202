import { all } from './all';

const ownLibrary = ({ library }) => ({ scope: 'LIBRARY_SCOPE_OWN', libraryId: library, number: 1, name: 'Renamed' });
const ownQuestion = ({ question }) => ({ questionId: question, kind: 'REPORT_KIND_OTHER' });
const onShelves = (own) => [
  [own, ownLibrary],
  ['operator', () => ({ scope: 'LIBRARY_SCOPE_SITE', libraryId: 'none' })],
  // A private library cannot be reached through the site's scope either.
  ...(own === 'owner'
    ? [['nobody', ({ library }) => ({ scope: 'LIBRARY_SCOPE_SITE', libraryId: library, number: 1 })]]
    : []),
];

/**
 * Every internal RPC: who may call it, with a request if an empty one would not do. `anyone` needs no person, but like
 * all the rest it needs the service credential.
 */
export const RPCS = {
  AccountService: {
    ...all('anyone', 'SignUp', 'SignOut', 'GetTokenKey', 'GetNames', 'CreateOperatorLink', 'CreateSimulatedPlayerLink'),
    ...all('anyone', 'ConfirmEmail', 'GetResetOptions', 'MailResetLink', 'CheckResetLink', 'ResetPassword'),
    ...all('anyone', 'FindPublicPage', 'Unsubscribe'),
    RecoverOperator: [['anyone', () => ({ username: 'Nobody' })]],
    SignIn: [['anyone', () => ({ proof: { $case: 'linkToken', value: 'no-such-link' } })]],
    ExchangeSession: [['anyone', ({ session }) => ({ session })]],
    ...all('signedIn', 'GetAccount', 'UpdatePreferences', 'ChangePassword', 'ListSessions', 'SetEmail'),
    ...all('signedIn', 'ResendConfirmation', 'DeleteAccount'),
    EndSessions: [['owner', ({ sessionId }) => ({ which: { $case: 'sessionId', value: sessionId } })]],
  },
  MemberService: {
    ...all('operator', 'ListMembers', 'GetMember', 'SetSuspension', 'SetRoles', 'RenameMember', 'CreateResetLink'),
    ...all('operator', 'EndMemberSessions', 'CountSignUps'),
    ...all('analyst', 'SearchNames'),
    ...all('anyone', 'CreateSimulatedAnalyst'),
  },
  UpkeepService: {
    ...all('operator', 'GetReadiness', 'SendTestMail'),
    ...all('anyone', 'Diagnose'),
    ReadBackup: [['anyone', () => ({ pageToken: 'no-such-backup' })]],
  },
  AuditService: all('operator', 'OpenAuditEntry', 'CloseAuditEntry', 'ListAuditEntries'),

  BillingService: {
    ...all('anyone', 'ListPlans', 'ListPolicies', 'GetPolicy', 'ReceiveWebhook'),
    ...all('signedIn', 'GetMembership', 'GetBilling', 'OpenPortal', 'RefreshBilling'),
    ...all('player', 'JoinFree', 'OpenCheckout'),
  },
  BillingAdminService: {
    ...all('operator', 'GetMemberBilling', 'GetBillingSummary', 'ListPayments', 'CountMembers'),
    ...all('operator', 'GrantMembership', 'ExtendMembership', 'RevokeMembership', 'ReconcileMember', 'WritePolicy'),
  },

  DrillService: {
    ...all('anyone', 'Ping'),
    ...all('signedIn', 'GetRecord', 'GetRatings', 'GetRatingHistory'),
    ...all('player', 'SetDefaultLists', 'ResetRecord'),
    AskQuestion: [
      ['player', () => ({ lists: 'LISTS_NONE' })],
      ['owner', ({ library }) => ({ lists: 'LISTS_NONE', exercise: { libraryId: library } })],
    ],
    AnswerQuestion: [['owner', ownQuestion]],
    GetQuestionGame: [['owner', ownQuestion]],
    ReportQuestion: [['owner', ownQuestion]],
  },
  WeekService: all('player', 'GetWeek'),
  ModerationService: all('operator', 'StrikeAnswers', 'UndoStrike', 'SetListing', 'DismissFlag'),

  AnalysisService: {
    ...all('anyone', 'GetRevision'),
    DrawPositions: [
      ['anyone', () => ({ shares: { direct: 1 }, count: 1 })],
      ['owner', ({ library }) => ({ shares: { direct: 1 }, count: 1, libraryId: library })],
    ],
    GetGame: [
      ['anyone', () => ({ source: { libraryId: 'bundled', game: 1 } })],
      ['owner', ({ library }) => ({ source: { libraryId: library, game: 1 } })],
    ],
  },
  EngineService: all('player', 'Search', 'JudgeMove', 'ReviewGame'),
  ReportService: {
    ...all('player', 'FileReport'),
    ...all('operator', 'ListReports', 'DismissReport', 'RetirePosition', 'ListRetiredPositions', 'RestorePosition'),
    ...all('operator', 'RetireFen'),
  },
  LibraryService: {
    ...all('player', 'ListPracticeLibraries'),
    ...all('operator', 'GetLibraryStatistics'),
    CreateLibrary: onShelves('player'),
    ListLibraries: onShelves('player'),
    UploadPart: onShelves('owner'),
    GetLibrary: onShelves('owner'),
    UpdateLibrary: onShelves('owner'),
    ListImportNotes: onShelves('owner'),
    SearchGames: onShelves('owner'),
    GetLibraryGame: onShelves('owner'),
    ExportLibrary: onShelves('owner'),
    DeleteLibrary: onShelves('owner').reverse(),
  },

  RankingService: {
    ...all('anyone', 'GetRanking', 'GetPace', 'ListMonths'),
    ...all('signedIn', 'GetPracticeStanding', 'GetResetCosts'),
    GetPlaces: [['anyone', () => ({ playerId: crypto.randomUUID() })]],
    GetPointsTable: [['anyone', () => ({ distance: 5 })]],
  },
  RankingAdminService: {
    ...all('operator', 'GetMemberRecord', 'ListAnswers', 'FindAnswers', 'ListStrikes', 'ListFlags', 'GetActivity'),
    ...all('operator', 'GetRules', 'PreviewRules', 'SetRules', 'ListRuleChanges'),
  },

  LogService: all('anyone', 'ReadEvents'),
  OperationsService: all('operator', 'GetStatus', 'RetryParked', 'RebuildView'),
  PersonService: { ...all('operator', 'ListTimeline'), ...all('signedIn', 'ExportData') },
};
