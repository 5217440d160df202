import type { NextQuestion } from '../play/decide';
import { drawQuestion, type Sources } from '../play/exercise';
import { newSitting } from '../play/sitting';
import type { Progress } from '../progress/progress';
import { drillOf } from '../registry';
import { dueIn } from './due';
import { withTodayQuestion, type TodayMark, type TodaySession } from './session';
import { TODAY_STAGES, type TodayStage } from './settings';
import { decksIn, weakSpotsIn, type PlanSources } from './sources';
import { dueSteps, mixSteps, weakSpotSteps, type Step } from './steps';

export type TodaySources = PlanSources & Sources;
export type DrawnForToday = Pick<NextQuestion, 'kind' | 'drawn' | 'today'>;

/** What could be asked next, the best first, and what it is drawn from in place of the usual. */
interface Offer {
  steps: Step[];
  sources?: Partial<Sources>;
}

async function offerDue({ startedAt, run }: TodaySession, progress: Progress, sources: TodaySources): Promise<Offer> {
  const due = dueIn(await decksIn(sources, progress), { ...sources, since: startedAt });
  const retries = Object.fromEntries(due.misses.map(({ drill, misses }) => [drill, { misses, millis: [] }]));
  async function studying() {
    // A line that was being learnt would go on into more new moves.
    const { previous, ...choice } = await sources.studying();
    return previous?.question.occasion === 'new' ? choice : { ...choice, previous };
  }
  const steps = dueSteps(due, run, sources.dayOf(startedAt));
  return { steps, sources: { progress: () => Promise.resolve({ ...progress, retries }), studying } };
}

const OFFERS: Record<TodayStage, (...given: Parameters<typeof offerDue>) => Offer | Promise<Offer>> = {
  due: offerDue,
  weakSpot: async ({ startedAt, run }, progress, sources) => ({
    steps: weakSpotSteps(await weakSpotsIn(sources, progress, sources.dayOf(startedAt)), run),
  }),
  mix: (session, progress, { dayOf }) => ({ steps: mixSteps(progress, session, dayOf(session.startedAt)) }),
};

/** A weak spot is named to its drill by a sitting that trains it. The player's own unfinished sitting has no say. */
function sittingFor({ trains, ...exercise }: Step) {
  if (!trains) return null;
  const { series } = drillOf(exercise).variant(exercise);
  return newSitting({ lists: 'none', level: null, series, focus: 'weakSpot', ...trains });
}

/** A question of the mark's stage, or of a later one. It fails only if no drill of the mix can give one. */
export async function drawAt(
  mark: TodayMark,
  before: TodaySession | undefined,
  sources: TodaySources,
): Promise<DrawnForToday> {
  const progress = await sources.progress();
  let failure: unknown;
  for (const stage of TODAY_STAGES.slice(TODAY_STAGES.indexOf(mark.stage))) {
    const today = { ...mark, stage };
    const offer = await OFFERS[stage](withTodayQuestion(before, today, sources.now), progress, sources);
    for (const step of offer.steps) {
      const from = {
        ...sources,
        sitting: sittingFor(step),
        progress: () => Promise.resolve(progress),
        ...offer.sources,
      };
      try {
        return { ...(await drawQuestion(step, 'none', from)), today };
      } catch (error) {
        sources.passedOver(error);
        if (stage === 'mix') failure ??= error;
      }
    }
  }
  throw failure;
}
