import type { Idea, LibraryState, NoteKind, ReportKind, ReportState } from '../analysis';
import { spelling } from './spelling';

export const IDEA = spelling<Idea>()({
  direct: 'IDEA_DIRECT',
  xray: 'IDEA_XRAY',
  pin: 'IDEA_PIN',
  check: 'IDEA_CHECK',
  skewer: 'IDEA_SKEWER',
  discovery: 'IDEA_DISCOVERY',
  releasedPin: 'IDEA_RELEASED_PIN',
  behindKing: 'IDEA_BEHIND_KING',
});

export const LIBRARY_STATE = spelling<LibraryState>()({
  uploading: 'LIBRARY_STATE_UPLOADING',
  waiting: 'LIBRARY_STATE_WAITING',
  importing: 'LIBRARY_STATE_IMPORTING',
  ready: 'LIBRARY_STATE_READY',
  failed: 'LIBRARY_STATE_FAILED',
});

export const NOTE_KIND = spelling<NoteKind>()({ skipped: 'NOTE_KIND_SKIPPED', warning: 'NOTE_KIND_WARNING' });

export const REPORT_KIND = spelling<ReportKind>()({
  wrongCount: 'REPORT_KIND_WRONG_COUNT',
  wrongAnswer: 'REPORT_KIND_WRONG_ANSWER',
  unclearExplanation: 'REPORT_KIND_UNCLEAR_EXPLANATION',
  badPosition: 'REPORT_KIND_BAD_POSITION',
  other: 'REPORT_KIND_OTHER',
});

export const REPORT_STATE = spelling<ReportState>()({
  open: 'REPORT_STATE_OPEN',
  retired: 'REPORT_STATE_RETIRED',
  dismissed: 'REPORT_STATE_DISMISSED',
});
