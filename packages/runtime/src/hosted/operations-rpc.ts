import type { OperationsServiceImplementation } from '@chessdrills/contracts/operations';
import { audited } from '../audit';
import { asOperator, type Called } from '../grpc/access';
import { Refusal } from '../refusal';
import type { ProcessContext } from '../service';
import { within } from '../timeout';
import { listParked, requestRetry } from '../views/maintenance';
import { findHosted, type HostedService } from './hosted-service';

const MEASURE_MILLIS = 2_500;
const PARKED_SHOWN = 50;

export function operationsRpc(context: ProcessContext, all: HostedService[]): OperationsServiceImplementation<Called> {
  return {
    async getStatus(request, call) {
      asOperator(call);
      const { service, db, jobs, readers } = findHosted(all, request.service);
      const ready = await context.isReady();
      const measuring = readers.map(async ({ name, lag, rebuild }) => ({
        name,
        rebuildable: Boolean(rebuild),
        rebuild: ready ? await rebuild?.progress() : undefined,
        lag: await within(MEASURE_MILLIS, lag()).catch(() => undefined),
      }));
      const [measured, parked] = await Promise.all([Promise.all(measuring), ready ? listParked(db, service) : []]);
      return {
        ready,
        readers: measured,
        parked: parked.slice(0, PARKED_SHOWN).map(({ view, stream, cause, parkedAt, retryRequestedAt }) => ({
          view,
          stream,
          cause,
          parkTime: parkedAt,
          retrying: retryRequestedAt !== null,
        })),
        parkedTotal: parked.length,
        jobs: ready && jobs ? await jobs.status() : [],
      };
    },

    async rebuildView({ service, view }, call) {
      asOperator(call);
      const rebuild = findHosted(all, service).readers.find(({ name }) => name === view)?.rebuild;
      if (!rebuild) throw new Refusal('NOT_FOUND', 'VIEW_NOT_FOUND', 'There is no such view.');
      const summary = `Began to rebuild the view ${view} in ${service}`;
      await audited(context, call, { kind: 'site.rebuild', summary }, async () => {
        if (await rebuild.request()) return;
        throw new Refusal('FAILED_PRECONDITION', 'ALREADY_REBUILDING', 'That view is already being rebuilt.');
      });
      return {};
    },

    async retryParked({ service: name, stream }, call) {
      asOperator(call);
      const { service, db } = findHosted(all, name);
      const summary = `Retried ${stream ? `the parked stream ${stream}` : 'every parked stream'} in ${name}`;
      await audited(context, call, { kind: 'site.retry', summary }, async () => {
        if ((await requestRetry(db, service, stream || undefined)) > 0) return;
        throw new Refusal('NOT_FOUND', 'NOT_PARKED', 'That is no longer parked.');
      });
      return {};
    },
  };
}
