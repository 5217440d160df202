import { Study, type Figure, type StudyQuery } from '@chessdrills/contracts/ranking';
import { TOPIC } from '@chessdrills/contracts/spellings';
import type { ServiceContext } from '@chessdrills/runtime';
import type { Outcome, Task } from '../replay/task';
import { named } from '../rpc/named';
import { studyHardest } from './hardest';
import { studyLearning } from './learning';
import { studyResets } from './resets';
import { studyRetention } from './retention';
import { sentenceOf, SUMMARIES, type Topic } from './sentences';
import { studyUnfair } from './unfair';

const STUDIES: Record<Topic, (task: Task) => Promise<Figure[]>> = {
  hardest: studyHardest,
  learning: studyLearning,
  unfair: studyUnfair,
  resets: studyResets,
  retention: studyRetention,
};

/** In these, one figure alone cannot show that nothing stands out. */
const COMPARING: Topic[] = ['hardest', 'retention'];

export async function runStudy(task: Task, { topic }: StudyQuery): Promise<Outcome> {
  const figures = await STUDIES[TOPIC.word(topic)](task);
  return { result: { $case: 'study', value: { ...Study.create({ topic }), figures } } };
}

/** Adds today's names, and the words. */
export async function studyMessage(context: ServiceContext, study: Study): Promise<Study> {
  const topic = TOPIC.word(study.topic);
  const members = await named(
    context,
    study.figures.filter(({ playerId }) => playerId),
  );
  const figures = [...study.figures.filter(({ playerId }) => !playerId), ...members];
  const wasTested = figures.some(
    (figure) => (COMPARING.includes(topic) ? figure.others : figure.estimate) !== undefined,
  );
  const verdict = figures.some(({ standsOut }) => standsOut) ? 'found' : wasTested ? 'nothing' : 'tooLittleData';
  const worded = figures.map((figure) => ({ ...figure, sentence: sentenceOf(topic, figure) }));
  return { ...study, verdict, summary: SUMMARIES[topic][verdict], figures: worded };
}
