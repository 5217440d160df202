import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type APIRequestContext } from '@playwright/test';
import { BIN } from '../command';
import { GameSites } from '../game-sites';
import { NO_DATABASE } from '../process';
import { demoFolder, startedFolder } from '../started-folder';
import { freePort } from '../servers/ports.js';
import { PASSWORD } from './player';
import { SCRATCH } from '../scratch.js';

export const OPERATOR = 'Arbiter';
export const START_TIMEOUT = 60_000;
/** For importing all the games, or playing the demo's history. */
export const FIRST_START_TIMEOUT = 300_000;

/** The built server, on loopback, with a data folder of its own. It keeps its port and data across a restart. */
export class Server {
  /** The fakes of lichess and chess.com that it fetches from. */
  readonly gameSites = new GameSites();
  private readonly folder = mkdtempSync(join(SCRATCH, 'chessdrills-e2e-'));
  private process?: ChildProcess;
  private port?: number;
  private output = '';

  constructor(
    private readonly command: 'serve' | 'demo',
    private readonly settings: (url: string) => Record<string, string> = () => ({}),
  ) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts with a small library already imported, or the demo's history played, which is most of a first start's work. */
  async startWithGames() {
    const original = await (this.command === 'demo' ? demoFolder() : startedFolder());
    cpSync(original, join(this.folder, 'data'), { recursive: true });
    await this.start();
  }

  async start(timeout = START_TIMEOUT) {
    if (!this.port) await this.gameSites.start();
    this.port ??= await freePort();
    const flags = ['--port', `${this.port}`, '--grpc-port', '0', '--data', join(this.folder, 'data')];
    // Nothing else is inherited, so that a developer's DATABASE_URL never receives test players.
    const child = spawn(process.execPath, [BIN, this.command, ...flags], {
      env: {
        PATH: process.env.PATH,
        ENGINE_NICE: '0',
        ...this.gameSites.settings,
        ...(this.command === 'demo' && NO_DATABASE),
        ...this.settings(this.url),
      },
    });
    this.process = child;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += text));
    await expect.poll(async () => child.exitCode !== null || this.isReady(), { timeout, intervals: [50] }).toBe(true);
    expect(child.exitCode, this.output).toBeNull();
  }

  /** Afterwards, `links` gives only those of the new start. */
  async restart() {
    await this.kill();
    this.output = '';
    await this.start();
  }

  /** The printed links to a page, each with its token. */
  async links(path: string) {
    const find = () => this.output.match(new RegExp(`${path}#\\S+`, 'g')) ?? [];
    await expect.poll(find, { timeout: START_TIMEOUT, intervals: [50] }).not.toEqual([]);
    return find().map((link) => this.url + link);
  }

  /** Signs in as this server's operator, who is made by the printed link the first time. */
  async signInOperator(request: APIRequestContext) {
    const data = { username: OPERATOR, password: PASSWORD };
    if ((await request.post(`${this.url}/api/v1/sessions`, { data })).ok()) return;
    const token = (await this.links('/first-operator')).at(-1)!.split('#')[1];
    await expect(await request.post(`${this.url}/api/v1/accounts/operator`, { data: { ...data, token } })).toBeOK();
  }

  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose() {
    await this.kill();
    await this.gameSites.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private isReady() {
    return fetch(`${this.url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  }
}
