export interface KeptBackup {
  name: string;
  /** When it was begun. */
  time: number;
  /** For one taken before an upgrade: how many migrations the new version has. */
  upgrade?: number;
}

const NAME = /^(.+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)(?:-before-upgrade-(\d+))?\.backup$/;

/** Windows takes no colon in a name. */
export function backupName(site: string, time: number, upgrade?: number): string {
  const stamp = new Date(time).toISOString().replaceAll(':', '');
  return `${site}-${stamp}${upgrade ? `-before-upgrade-${upgrade}` : ''}.backup`;
}

/** The site's automatic backups among a folder's files, newest first. */
export function backupsAmong(names: string[], site: string): KeptBackup[] {
  const found = names.flatMap((name) => {
    const [, owner, hour, minute, second, upgrade] = NAME.exec(name) ?? [];
    const time = Date.parse(`${hour}:${minute}:${second}`);
    return owner === site && time ? { name, time, upgrade: Number(upgrade) || undefined } : [];
  });
  return found.sort((a, b) => b.time - a.time);
}

/** Upgrades do not push out scheduled backups, and their backups are kept no longer than those, for erasure's sake. */
export function outdated(newestFirst: KeptBackup[], keep: number): KeptBackup[] {
  const oldestKept = newestFirst.filter(({ upgrade }) => !upgrade)[keep - 1]?.time ?? 0;
  const surplusUpgrades = newestFirst.filter(({ upgrade }) => upgrade).slice(keep);
  return newestFirst.filter((backup) => backup.time < oldestKept || surplusUpgrades.includes(backup));
}
