import { playLine, positionFromFen, SIDES } from '@chessdrills/chess';
import {
  ideaLevel,
  IDEAS,
  TACTIC_LEVELS,
  type DrillName,
  type explainSquare,
  type Idea,
  type TacticLevel,
} from '@chessdrills/drills';
import { explainMistake } from '@chessdrills/drills/drills/mistake/explain';
import { explainTactic, withMotifs } from '@chessdrills/drills/tactics/explain';
import { makeSquare, opposite } from 'chessops';
import { COUNTING_SUMMARY, LESSONS } from '../course/lessons';
import { mistakeQuestion } from '../course/mistake-examples';
import { MISTAKE_LESSON } from '../course/mistake-lesson';
import { exampleQuestion } from '../course/tactic-examples';
import { TACTIC_LESSONS } from '../course/tactic-lessons';
import { lessonPath, TACTIC_DRILLS, TACTIC_LEVEL_NAMES, type TacticDrill } from '../course/tactic-levels';
import { DRILL_LABELS } from '../drill-labels';
import { diagram, tileSection, type Diagram } from './diagram';
import { html, type Html } from './html';
import type { Page } from './page';
import { explained, lessonTiles } from './tiles';

interface Example {
  heading: string;
  shown: Diagram;
  explanation: Html;
}

export function reasons({ square, white, black, pieces }: ReturnType<typeof explainSquare>): Html {
  return html`<p><strong>${square}: White ${white}, Black ${black}.</strong></p>
    <ul class="bullets">
      ${pieces.map(({ reason }) => html`<li>${reason}</li>`)}
    </ul>`;
}

const answer = (text: string) =>
  html`<details>
    <summary>Show the answer</summary>
    <p>${text}</p>
  </details>`;

function squaresOf(fen: string, san: string): string[] {
  return playLine(positionFromFen(fen), [san]).flatMap(({ move }) => [move.from, move.to].map(makeSquare));
}

function lessonPage(
  drill: DrillName,
  path: string,
  lesson: { eyebrow: string; title: string; text: string },
  examples: Example[],
): Page {
  const paths = [...LESSON_PAGES.keys()];
  const next = paths[paths.indexOf(path) + 1];
  const body = html`<div class="page medium">
    <div class="stack tight">
      <p class="eyebrow">${lesson.eyebrow}</p>
      <h1>${lesson.title}</h1>
      <p class="lead">${lesson.text}</p>
    </div>
    ${examples.map(
      ({ heading, shown, explanation }) =>
        html`<section class="card two-columns example">
          ${diagram(shown)}
          <div class="stack">
            <h2>${heading}</h2>
            ${explanation}
          </div>
        </section>`,
    )}
    <div class="row">
      ${next && html`<a class="button primary" href="${next}">Next lesson</a>`}
      <a class="button" href="${DRILL_LABELS[drill].guide}">Practise this</a>
      <a class="button" href="/lessons">All lessons</a>
    </div>
  </div>`;
  return { body, picture: examples[0]?.shown };
}

function countingLesson(idea: Idea): Page {
  const lesson = LESSONS[idea];
  const examples = lesson.examples.map((example) => {
    const shown = explained(example);
    return { heading: example.label, shown, explanation: reasons(shown.arrows) };
  });
  const eyebrow = `${DRILL_LABELS.count.name} · Level ${ideaLevel(idea)}`;
  return lessonPage('count', `/lessons/${idea}`, { ...lesson, eyebrow }, examples);
}

function tacticLesson(drill: TacticDrill, level: TacticLevel): Page {
  const { text, examples } = TACTIC_LESSONS[drill][level];
  const worked = examples.map((example) => {
    const question = withMotifs(exampleQuestion(drill, example));
    const { safe, reason } = explainTactic(question, { safe: true });
    const orientation = positionFromFen(question.fen).turn;
    const [heading, verdict] =
      drill === 'safe'
        ? [`Is ${example.move} safe?`, safe ? 'It is safe.' : 'It is not safe.']
        : [
            `${SIDES[opposite(orientation)]} played ${example.move}. Any threat?`,
            safe ? 'There is no threat.' : 'There is a threat.',
          ];
    const shown = { fen: question.fen, marked: squaresOf(example.fen, example.move), orientation };
    return { heading, shown, explanation: answer(`${verdict} ${reason}`) };
  });
  const eyebrow = `${DRILL_LABELS[drill].name} · Level ${level}`;
  return lessonPage(drill, lessonPath(drill, level), { eyebrow, title: TACTIC_LEVEL_NAMES[level], text }, worked);
}

function mistakeLesson(): Page {
  const examples = MISTAKE_LESSON.examples.map((example) => {
    const question = mistakeQuestion(example);
    const { fen, move } = question;
    const { feedback, reason } = explainMistake(question, '');
    const orientation = positionFromFen(fen).turn;
    return {
      heading: `${SIDES[opposite(orientation)]} played ${example.lastMove}. Your move.`,
      shown: { fen, marked: squaresOf(example.previousFen, example.lastMove), orientation },
      explanation: answer(`${feedback.reason} The game went ${move}. ${reason}`),
    };
  });
  return lessonPage('mistake', '/lessons/mistake', { ...MISTAKE_LESSON, eyebrow: DRILL_LABELS.mistake.name }, examples);
}

/** By path, in the order of the course. */
export const LESSON_PAGES = new Map<string, () => Page>([
  ...IDEAS.map((idea) => [`/lessons/${idea}`, () => countingLesson(idea)] as const),
  ...TACTIC_DRILLS.flatMap((drill) =>
    TACTIC_LEVELS.map((level) => [lessonPath(drill, level), () => tacticLesson(drill, level)] as const),
  ),
  ['/lessons/mistake', mistakeLesson],
]);

export function lessonsPage(): Page {
  const courses = (['count', ...TACTIC_DRILLS, 'mistake'] as const).map((drill) => {
    const { name, tile } = DRILL_LABELS[drill];
    return tileSection(name, lessonTiles(drill), drill === 'count' ? COUNTING_SUMMARY : tile.task);
  });
  return {
    body: html`<div class="page">
      <h1>Lessons</h1>
      ${courses}
    </div>`,
    picture: explained(LESSONS.pin.examples[0]),
  };
}
