import {
  DaysQuery,
  Member,
  MemberDetails,
  MemberParams,
  Members,
  MemberSignOut,
  MembersQuery,
  NameChange,
  ResetLink,
  ResetLinkRequest,
  RolesChange,
  SignUpStatistics,
  SuspensionChange,
} from '..';
import type { Routes } from '../route';

const ofMember = { access: 'session', scope: 'none', params: MemberParams } as const;

export const MEMBER_ROUTES = {
  'GET /admin/members': {
    access: 'session',
    scope: 'none',
    summary: 'Search the members',
    query: MembersQuery,
    response: Members,
    reads: ['accounts'],
  },
  'GET /admin/members/:id': {
    ...ofMember,
    summary: 'A member, and their sessions',
    response: MemberDetails,
    reads: ['accounts'],
  },
  'PUT /admin/members/:id/suspension': {
    ...ofMember,
    summary: 'Suspend or restore a member',
    body: SuspensionChange,
    response: Member,
    touches: 'everything',
  },
  'PUT /admin/members/:id/roles': {
    ...ofMember,
    summary: "Replace a member's roles",
    body: RolesChange,
    response: Member,
    touches: 'everything',
  },
  'PUT /admin/members/:id/name': {
    ...ofMember,
    summary: 'Rename a member',
    body: NameChange,
    response: Member,
    touches: ['accounts'],
  },
  'POST /admin/members/:id/reset-link': {
    ...ofMember,
    summary: 'Issue a password-reset link',
    body: ResetLinkRequest,
    status: 201,
    response: ResetLink,
    touches: ['accounts'],
  },
  'POST /admin/members/:id/sign-out': {
    ...ofMember,
    summary: "End one of a member's sessions, or all",
    body: MemberSignOut,
    touches: ['accounts'],
  },
  'GET /admin/statistics/sign-ups': {
    access: 'session',
    scope: 'none',
    summary: 'Sign-ups by day',
    query: DaysQuery,
    response: SignUpStatistics,
    reads: ['accounts'],
  },
} satisfies Routes;
