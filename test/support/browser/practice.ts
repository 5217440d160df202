import { makeHangingQuestion, starterOrigin, STARTERS } from '@chessdrills/drills';
import { expect, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { rightCounts } from './drill';
import { PASSWORD } from './player';

const LETTERS: Record<string, string> = { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' };

/** The pieces of a board's spoken description, as a FEN's first field. */
function placementIn(description: string) {
  const rows = Array.from({ length: 8 }, () => Array(8).fill('1'));
  for (const [, side, army] of description.matchAll(/(White|Black): ([^.]+)/g)) {
    for (const [, role, squares] of army.matchAll(/(king|queen|rook|bishop|knight|pawn)s? ([^;]+)/g)) {
      const letter = side === 'White' ? LETTERS[role].toUpperCase() : LETTERS[role];
      for (const [file, rank] of squares.split(', ')) rows[8 - Number(rank)][file.charCodeAt(0) - 97] = letter;
    }
  }
  return rows.map((row) => row.join('').replace(/1+/g, (run) => `${run.length}`)).join('/');
}

/** The keys that answer a question of count the square, from what a screen reader hears. At level 1 the turn changes no count. */
export function rightDigits(question: string, board: string) {
  const counts = rightCounts({ fen: `${placementIn(board)} w - - 0 1`, squares: question.match(/[a-h][1-8]/g)! });
  return counts.map(({ white, black }) => `${white}${black}`).join('');
}

/** An export with so many answers in hanging pieces. */
export function exportOf(results: number) {
  const fen = 'r1bqkbnr/pppp1ppp/8/4n3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4';
  const facts = { drill: 'hanging', series: 'hanging', fen, given: makeHangingQuestion(fen)!.hanging, millis: 3_000 };
  return {
    ...{ kind: 'chess-drills-practice', format: 1, preferences: {}, repertoires: [], positions: [] },
    results: Array.from({ length: results }, (_, index) => ({
      result: { ...facts, id: randomUUID(), time: Date.now() - 1_000 * (results - index) },
      sitting: `${Math.floor(index / 10)}`,
    })),
  };
}

/** A starter set and a file of the player's own, as an export has them. */
export function twoRepertoires() {
  return [
    { id: randomUUID(), name: 'Starter', colour: 'white', pgn: '1. e4 *', origin: starterOrigin(STARTERS[0].id) },
    { id: randomUUID(), name: 'Šach & Caro', colour: 'black', pgn: '1. e4 c6 2. d4 d5 *', origin: null },
  ];
}

/** The practice app. It makes no requests, so this reads each question from the screen. */
export class PracticeApp {
  constructor(
    readonly page: Page,
    private readonly url: string,
  ) {}

  get announced() {
    return this.page.locator('app-sitting-stage > [role=status]');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(path = '/home') {
    await this.page.goto(`${this.url}#${path}`);
    // Only the fragment changes, so the page before may still be there, with a field of the same name.
    const title = { '/backup': 'Export and import', '/libraries': 'Games and positions' }[path];
    if (title) await expect(this.page.getByRole('heading', { name: title })).toBeVisible();
  }

  /** For the first time, which leads through the lesson. */
  async startCounting() {
    await this.open('/drill/level/1');
    await this.button(/^Start the drill/).click();
  }

  /** Answers the question on screen rightly, and goes on. */
  async count() {
    await expect(this.announced).toContainText('Count ');
    const board = await this.page.getByRole('img', { name: 'Chessboard' }).getAttribute('aria-label');
    await this.page.keyboard.type(`${rightDigits((await this.announced.textContent())!, board!)}\n`);
    await expect(this.announced).toContainText('Perfect');
    await this.page.getByRole('button', { name: /Next question|See summary/ }).click();
  }

  async playEachDrill() {
    const { page, announced } = this;
    await this.startCounting();
    await this.count();

    await this.open('/drill/board');
    await expect(announced).toContainText('Question 1 of 3');
    await page.keyboard.type('99\n');
    await expect(announced).toContainText('You missed');

    await this.open('/drill/hanging');
    await expect(announced).toContainText('Question 1 of 10');
    await page.keyboard.type('n\n');
    await expect(announced).toContainText(/Perfect|Missed/);

    await this.open('/drill/result');
    await this.button('Start').click();
    await expect(announced).toContainText('How did the game end?');
    await page.keyboard.type('w\n');
    await expect(announced).toContainText(/Right. 2 points|Wrong. 0 points/);
    await expect(page.locator('app-evaluation-graph')).toBeVisible();

    await this.open('/openings/review');
    await page.getByRole('textbox', { name: 'Your move' }).fill('e4');
    await page.keyboard.press('Enter');
    await expect(announced).toContainText(/e4 (is|was) right/);
  }

  async expectResults(count: number) {
    await this.open('/backup');
    await expect(this.page.getByText(new RegExp(`with ${count} results? and`))).toBeVisible();
  }

  /** The White players of the games that are kept of a library. No page lists them. */
  sampled(library: string) {
    return this.page.evaluate(async (name) => {
      const read = (request: IDBRequest) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await read(indexedDB.open('chess-drills-practice'));
      const store = (store: string) => database.transaction(store).objectStore(store);
      const { id } = (await read(store('libraries').getAll())).find((own) => own.name === name);
      const { games } = await read(store('samples').get(id));
      database.close();
      return games.map(({ tags }) => tags.White);
    }, library);
  }

  /** Makes every stored sample one that no finder has indexed. */
  forgetPositions() {
    return this.page.evaluate(async () => {
      const read = (request: IDBRequest) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await read(indexedDB.open('chess-drills-practice'));
      const transaction = database.transaction('samples', 'readwrite');
      const samples = transaction.objectStore('samples');
      for (const id of await read(samples.getAllKeys())) {
        samples.put({ ...(await read(samples.get(id))), positions: [], finders: {} }, id);
      }
      await new Promise((done) => (transaction.oncomplete = done));
      database.close();
    });
  }

  /** Until the next reload, storing a sample aborts its transaction, as it does when the device has no room. */
  async reloadWithFullStorage() {
    await this.page.addInitScript(() => {
      if (sessionStorage.getItem('wasFull')) return;
      sessionStorage.setItem('wasFull', 'yes');
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        const request = put.apply(this, args);
        if (this.name === 'samples') this.transaction.abort();
        return request;
      };
    });
    await this.page.reload();
  }

  choose(name: string, content: string | Buffer) {
    return this.page.getByLabel('Choose a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  }

  async import(file: object) {
    await this.open('/backup');
    await this.choose('results.json', JSON.stringify(file));
    await expect(this.page.getByText('Imported ')).toBeVisible();
  }

  async submitName(username: string) {
    await this.open('/account');
    await this.page.getByLabel('Name', { exact: true }).fill(username);
    await this.submitPassword(PASSWORD);
  }

  async join(username = `filer-${randomUUID().slice(0, 8)}`) {
    await this.submitName(username);
    await expect(this.page.getByRole('heading', { name: username })).toBeVisible();
    return username;
  }

  async submitPassword(password: string) {
    await this.page.getByLabel('Password', { exact: true }).fill(password);
    await this.page.keyboard.press('Enter');
  }
}

/** Saves the app as a visitor would, and returns its address on disk. */
export async function download(page: Page, path: string) {
  await page.goto('/');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the app' }).click(),
  ]);
  await file.saveAs(path);
  return pathToFileURL(path).href;
}
