import { setTimeout } from 'node:timers/promises';
import { PatientPlayer } from './crowd';

const QUESTIONS = 10;

/** A coach who makes one set after another, and pupils who play each, until they are stopped or for 15 minutes. */
export class Classroom {
  /** Each with what every pupil was told of it. */
  sets = [];

  constructor(
    public coach,
    public pupils,
  ) {}

  static async signUp(site) {
    const [coach, ...pupils] = await Promise.all(Array.from({ length: 3 }, () => new PatientPlayer(site).signUp()));
    return new Classroom(coach, pupils);
  }

  start() {
    this.until = Date.now() + 15 * 60_000;
    this.teaching = this.teach();
    // It is reported by stop().
    this.teaching.catch(() => undefined);
  }

  async teach() {
    while (Date.now() < this.until) {
      const parts = [{ drill: 'count', count: QUESTIONS }];
      const { id } = await this.coach.ok('POST', '/sets', { title: `Homework ${this.sets.length + 1}`, parts });
      this.sets.push({ id, told: await Promise.all(this.pupils.map((pupil, seat) => this.play(pupil, id, seat))) });
    }
  }

  async play(pupil, setId, seat) {
    const answers = [];
    for (let number = 0; number < QUESTIONS; number++) {
      const question = await pupil.ok('POST', `/sets/${setId}/questions`, {});
      if (Date.now() < this.until) await setTimeout(1_000);
      const { error, millis } = await pupil.answer(question, (number + seat) % 3);
      answers.push({ error, millis });
    }
    return { username: pupil.username, answers };
  }

  /** The set in hand is played to its end. */
  async stop() {
    this.until = 0;
    await this.teaching;
  }
}
