/** How many migrations the database had, and how many the new version has. */
export interface Upgrade {
  from: number;
  to: number;
}

export interface KeptBackup {
  name: string;
  /** When it was begun. */
  time: number;
  /** The upgrade before which it was taken. */
  upgrade?: Upgrade;
}

const NAME = /^(.+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)(?:-before-upgrade-(\d+)-to-(\d+))?\.backup$/;

/** Windows takes no colon in a name. */
export function backupName(site: string, time: number, upgrade?: Upgrade): string {
  const stamp = new Date(time).toISOString().replaceAll(':', '');
  return `${site}-${stamp}${upgrade ? `-before-upgrade-${upgrade.from}-to-${upgrade.to}` : ''}.backup`;
}

/** The site's automatic backups among a folder's files, newest first. */
export function backupsAmong(names: string[], site: string): KeptBackup[] {
  const found = names.flatMap((name) => {
    const [, owner, hour, minute, second, from, to] = NAME.exec(name) ?? [];
    const time = Date.parse(`${hour}:${minute}:${second}`);
    const upgrade = from ? { from: Number(from), to: Number(to) } : undefined;
    return owner === site && time ? { name, time, upgrade } : [];
  });
  return found.sort((a, b) => b.time - a.time);
}

/** Upgrades do not push out scheduled backups, and their backups are kept no longer than those, for erasure's sake. */
export function outdated(newestFirst: KeptBackup[], keep: number): KeptBackup[] {
  const oldestKept = newestFirst.filter(({ upgrade }) => !upgrade)[keep - 1]?.time ?? 0;
  const surplusUpgrades = newestFirst.filter(({ upgrade }) => upgrade).slice(keep);
  return newestFirst.filter((backup) => backup.time < oldestKept || surplusUpgrades.includes(backup));
}

const STARTING_TOGETHER_MILLIS = 10 * 60_000;

/**
 * Whether another service, or a start that failed, has already taken this upgrade's backup. An older one with no migration
 * since is of an upgrade that failed or was undone, and lacks what has been played since.
 */
export function coversUpgrade({ time, upgrade }: KeptBackup, { from, to }: Upgrade, now: number): boolean {
  return upgrade?.to === to && (from > upgrade.from || now - time < STARTING_TOGETHER_MILLIS);
}
