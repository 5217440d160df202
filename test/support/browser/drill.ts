import type { Question } from '@chessdrills/contracts/http';
import { explainSquare } from '@chessdrills/drills';
import { expect, type Page } from '@playwright/test';
import type { SquareName } from 'chessops';

export function rightCounts({ fen, squares }: Question) {
  return squares.map((square) => explainSquare(fen, square as SquareName));
}

/** The drill page. It learns each position as the browser does, and works out the counts itself. */
export class Drill {
  /** How many questions the page has asked for. */
  asked = 0;
  private latest?: Promise<Question>;

  constructor(private readonly page: Page) {
    page.on('request', (request) => (this.asked += Number(request.url().endsWith('/questions'))));
    page.on('response', (response) => {
      if (!response.url().endsWith('/questions') || !response.ok()) return;
      this.latest = response.json();
      // The page may be gone before the body of a question that no test wants has been read.
      this.latest.catch(() => undefined);
    });
  }

  get squares() {
    return this.page.getByRole('group', { name: 'Marked squares' }).getByRole('button', { name: /^[a-h][1-8]/ });
  }

  get next() {
    return this.page.getByRole('button', { name: /Next question|See summary/ });
  }

  /** Waits for a fresh question on screen. */
  async question() {
    await expect(this.squares.first()).toHaveAccessibleName(/White blank, Black blank/);
    return this.latest!;
  }

  /** Types the six numbers, with White's first one too high by `error`. */
  async type(error = 0) {
    const question = await this.question();
    const digits = rightCounts(question).flatMap(({ white, black }, i) => [white + (i ? 0 : error), black]);
    await this.page.keyboard.type(digits.join(''));
    return question;
  }

  async answer(error = 0) {
    const question = await this.type(error);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('heading', { name: error ? `Off by ${error}` : 'Perfect' })).toBeVisible();
    return question;
  }

  /** Presses Enter for the page's main button, once it takes presses. */
  async enter(name: string | RegExp = /Next question|See summary/) {
    await expect(this.page.getByRole('button', { name })).toBeEnabled();
    await this.page.keyboard.press('Enter');
  }
}
