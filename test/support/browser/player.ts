import { randomUUID } from 'node:crypto';
import { IDEAS } from '@chessdrills/drills';
import { expect, type APIRequestContext } from '@playwright/test';
import { rightCounts } from './drill';

export const PASSWORD = 'knight takes bishop';

/** Sets a player up through the API, with the page's own cookies, for tests that are about something else. */
export class Player {
  constructor(private readonly request: APIRequestContext) {}

  async call(method: string, path: string, data?: object) {
    const response = await this.request.fetch(`/api/v1${path}`, { method, data });
    expect(response.ok(), await response.text()).toBe(true);
    return response.status() === 204 ? null : response.json();
  }

  async signUp({ username = `player-${randomUUID().slice(0, 8)}`, member = false, preferences = {} } = {}) {
    await this.call('POST', '/accounts', { username, password: PASSWORD });
    await this.call('PATCH', '/preferences', { lessonsSeen: IDEAS, ...preferences });
    if (member) await this.call('POST', '/membership/free', {});
    return username;
  }

  /** With a slip in every sixth answer, so that the record is not flagged and withheld from the lists. */
  answerWell(times: number, request: object) {
    return this.answerRightly(times, request, 6);
  }

  async answerRightly(times: number, request: object, slipEvery = Infinity) {
    for (let i = 0; i < times; i++) {
      const slip = (at: number) => Number(at === 0 && (i + 1) % slipEvery === 0);
      const question = await this.call('POST', '/questions', { drill: 'count', ...request });
      const counts = Object.fromEntries(
        rightCounts(question).map(({ square, white, black }, at) => [square, { white: white + slip(at), black }]),
      );
      await this.call('POST', `/questions/${question.id}/answer`, { counts });
    }
  }
}
