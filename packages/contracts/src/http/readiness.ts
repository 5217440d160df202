/** What must be in order for a site to run unattended, as the console, alerts and `chessdrills doctor` name it. */
export const CHECK_TITLES = {
  services: 'Services',
  address: 'Address',
  mail: 'Mail',
  policies: 'Policies',
  payments: 'Payments',
  backup: 'Backups',
  disk: 'Disk',
  engine: 'Engine',
  positions: 'Positions',
  parked: 'Parked streams',
  flags: 'Flags',
  reports: 'Reports',
};
export type CheckName = keyof typeof CHECK_TITLES;
export const CHECK_NAMES = Object.keys(CHECK_TITLES) as CheckName[];

/** From best to worst. */
export const CHECK_STATES = ['ready', 'attention', 'urgent'] as const;
export type CheckState = (typeof CHECK_STATES)[number];
