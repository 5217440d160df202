import type { OpeningsDue, Today } from '@chessdrills/contracts/http';
import { IDEA_NOUNS, type Level } from '@chessdrills/drills';
import { CATALOGUE, inSentence, OTHER_DRILLS, type Destination } from '../drill-tiles/drill-catalogue';
import { counted } from '../numbers/quantities';

type Task = Today['tasks'][number];

/** One part of a day's training. */
export interface Step extends Destination {
  task: Task['task'] | 'openings';
  /** For a list of them all. */
  name: string;
  /** For when it is next. */
  title: string;
  detail: string;
  done: number;
  left: number;
}

function wordsFor({ task, left }: Task, { weakSpot }: Today, level: Level): Omit<Step, keyof Task> {
  const retry = 'Questions that you missed or answered slowly.';
  switch (task) {
    case 'cards':
      return {
        name: CATALOGUE.mistake.name,
        title: `Put right ${counted(left, 'mistake')} from your games`,
        detail: 'Go back to where you went wrong, and find a better move.',
        path: CATALOGUE.mistake.path,
      };
    case 'safeCards':
      return {
        name: 'My moves',
        title: 'Judge moves from your games',
        detail: 'Safe or not? Your mistakes come back among sound moves.',
        path: CATALOGUE.safe.path,
        params: { focus: 'cards' },
      };
    case 'countMisses':
      return {
        name: 'Misses',
        title: `Retry ${counted(left, 'miss', 'misses')}`,
        detail: retry,
        path: '/drill/misses',
      };
    case 'weakSpot':
      return {
        name: 'Weak spot',
        title: `Train ${weakSpot ? IDEA_NOUNS[weakSpot] : 'your weak spot'}`,
        detail: `${counted(left, 'question')} on the idea that you miss most.`,
        path: '/drill/weak-spot',
      };
    case 'sitting':
      return { name: 'A sitting', title: 'Count the square', detail: '', path: `/drill/level/${level}` };
    default: {
      const drill = OTHER_DRILLS.find((name) => task === `${name}Misses`);
      if (!drill) throw new Error(`No drill has the task ${task}`);
      const { name, path } = CATALOGUE[drill];
      const title = `Retry ${counted(left, 'miss', 'misses')} in ${inSentence(name)}`;
      return { name, title, detail: retry, path, params: { focus: 'misses' } };
    }
  }
}

function openingsStep({ due }: OpeningsDue): Step {
  const words = {
    name: 'Openings',
    title: `Review ${counted(due, 'opening move')}`,
    detail: 'Before you forget.',
  };
  return { task: 'openings', ...words, path: '/openings/review', done: 0, left: due };
}

/** The day's steps in order, with those that are done. The player's own mistakes lead. Moves never seen are not owed, so they make no step. */
export function stepsOf(today: Today, openings: OpeningsDue | undefined, level: Level): Step[] {
  const reviews = openings && openings.cards > openings.fresh ? [openingsStep(openings)] : [];
  const tasks = today.tasks.map((task) => ({ ...task, ...wordsFor(task, today, level) }));
  const isCards = ({ task }: Step) => task === 'cards' || task === 'safeCards';
  return [...tasks.filter(isCards), ...reviews, ...tasks.filter((step) => !isCards(step))];
}
