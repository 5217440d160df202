import { CHECK_NAMES, type CheckName } from '@chessdrills/contracts/http/readiness';
import { PolicyName } from '@chessdrills/contracts/http';
import { MEMBERSHIP_MODE, POLICY } from '@chessdrills/contracts/spellings';
import {
  diskSpace,
  Refusal,
  SERVICE_NAMES,
  signToken,
  withoutQuery,
  type CallSettings,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, gt, gte } from 'drizzle-orm';
import type { KeyObject } from 'node:crypto';
import { resolve } from 'node:path';
import * as rules from './verdicts';
import { operatorAddresses } from '../records/accounts';
import { outbox } from '../schema';
import type { BackupSchedule } from './scheduled-backups';

/** The site itself, when it asks its services what an operator may. */
const SITE = { id: '00000000-0000-0000-0000-000000000000', roles: ['player', 'operator'] };
/** One failure may be a mail server's passing refusal. */
const FAILING_TRIES = 3;
/** An idle engine is stopped, and starting it is the one costly check. */
const ENGINE_TRUSTED_MILLIS = 15 * 60_000;
const ENGINE_TRIAL = { fen: '4k3/8/8/8/8/8/8/R3K3 w - - 0 1', nodes: 100 };
const ENGINE_DEADLINE_MILLIS = 10_000;

/** Gathers the facts for each check. */
export class Readiness {
  private readonly startedAt = Date.now();
  private engine?: { name: string; time: number };

  constructor(
    private readonly context: ServiceContext,
    private readonly signingKey: KeyObject,
    private readonly schedule?: BackupSchedule,
  ) {}

  /** A check that cannot be made says so, and the others stand. `afresh` trusts no earlier trial of the engine. */
  async check({ afresh = false } = {}): Promise<rules.Check[]> {
    if (afresh) this.engine = undefined;
    const checks = this.checks({ token: await signToken(SITE, this.signingKey) });
    const failed = (error: Error): rules.Verdict => ({
      state: 'attention',
      summary: `This could not be checked: ${withoutQuery(error).message}`,
    });
    return Promise.all(CHECK_NAMES.map(async (name) => ({ name, ...(await checks[name]().catch(failed)) })));
  }

  private checks(call: CallSettings): Record<CheckName, () => Promise<rules.Verdict>> {
    const { clients, clock, config, db, isWholeSite } = this.context;
    const statuses = Promise.all(
      SERVICE_NAMES.map((service) =>
        clients
          .operations(service)
          .getStatus({ service }, call)
          .catch(() => undefined),
      ),
    );
    const billing = clients.billingAdmin.getBillingSummary({}, call);
    const libraries = clients.libraries.getLibraryStatistics({}, call);
    return {
      services: () => statuses.then((all) => rules.judgeServices(SERVICE_NAMES.filter((_name, at) => !all[at]?.ready))),
      address() {
        const proxyKnown = isWholeSite ? config.TRUSTED_PROXIES.length > 0 : undefined;
        return Promise.resolve(rules.judgeAddress({ url: config.PUBLIC_URL, proxyKnown }));
      },
      async mail() {
        const isFailing = and(gte(outbox.tries, FAILING_TRIES), gt(outbox.expiresAt, new Date(clock())));
        return rules.judgeMail({
          from: config.SMTP_URL && config.MAIL_FROM,
          failing: await db.$count(outbox, isFailing),
          reachableOperators: (await operatorAddresses(db)).length,
        });
      },
      async policies() {
        const [{ mode, testMode }, { policies }] = await Promise.all([billing, clients.billing.listPolicies({})]);
        const missing = PolicyName.options.filter((name) => !policies.includes(POLICY.value(name)));
        return rules.judgePolicies({ missing, selling: MEMBERSHIP_MODE.find(mode) === 'stripe' && !testMode });
      },
      async payments() {
        const { mode, testMode, concerns } = await billing;
        const faults = concerns.filter(({ fault }) => fault).map(({ summary }) => summary);
        const otherConcerns = concerns.length - faults.length;
        return rules.judgePayments({ mode: MEMBERSHIP_MODE.word(mode), testMode, faults, otherConcerns });
      },
      backup: () => this.backup(),
      disk: () => this.disk(),
      engine: async () => rules.judgeEngine(await this.engineName(call)),
      async positions() {
        const { publishedPositions: published, rankedPositions: ranked } = await libraries;
        return rules.judgePositions({ published, ranked });
      },
      parked: async () => rules.judgeParked((await statuses).reduce((sum, some) => sum + (some?.parkedTotal ?? 0), 0)),
      async flags() {
        const { total, flags } = await clients.rankingAdmin.listFlags({ pageSize: 1 }, call);
        return rules.judgeFlags({
          count: total,
          longestWait: clock() - (flags[0]?.withholdTime?.getTime() ?? clock()),
        });
      },
      reports: async () => rules.judgeReports((await libraries).openReports),
    };
  }

  private async backup(): Promise<rules.Verdict> {
    if (!this.schedule) return rules.judgeBackup(undefined);
    const { folder, everyMillis } = this.schedule;
    let { failure } = this.schedule;
    const [newest] = await folder.list().catch(({ message }: Error) => ((failure = message), []));
    const [age, uptime] = [newest && Date.now() - newest.time, Date.now() - this.startedAt];
    const others = newest && (await folder.countOthers());
    return rules.judgeBackup({ folder: folder.path, everyMillis, failure, age, uptime, others });
  }

  private async disk(): Promise<rules.Verdict> {
    const { config, backups } = this.context;
    const folders = config.DATABASE_URL ? [] : [resolve(config.DATA_DIR)];
    // Listing makes the folder. One that cannot be made is the backup check's to report.
    if (backups.folder && (await backups.folder.list().catch(() => undefined))) folders.push(backups.folder.path);
    const disks = await Promise.all(folders.map(async (folder) => ({ folder, ...(await diskSpace(folder)) })));
    return rules.judgeDisk(disks, !config.DATABASE_URL);
  }

  private async engineName(call: CallSettings): Promise<string | undefined> {
    if (this.engine && Date.now() - this.engine.time < ENGINE_TRUSTED_MILLIS) return this.engine.name;
    try {
      const trial = { ...call, deadlineMillis: ENGINE_DEADLINE_MILLIS };
      const { engine: name } = await this.context.clients.engine.search(ENGINE_TRIAL, trial);
      return (this.engine = { name, time: Date.now() }).name;
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'ENGINE_DOWN') return undefined;
      throw error;
    }
  }
}
