import type { AskQuestionRequest } from '@chessdrills/contracts/drill';
import { rulesMessage } from '@chessdrills/contracts/list-rules';
import { answerCodec, questionCodec } from '@chessdrills/contracts/codecs';
import { present } from '@chessdrills/contracts/present';
import { DEFAULT_RULES, OUTAGE_MILLIS, SITTING_LENGTH, type Random } from '@chessdrills/drills';
import { requestId, type CallSettings, type Clients } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';
import { answerTo, trappedAnswer } from './answers';
import { Callers, withRetries } from './callers';
import { OwnGames } from './own-games';
import type { SimulatedPlayer } from './players';
import {
  CARD_SITTINGS,
  DAY,
  DAYS_APART,
  EVENINGS,
  EXTRA_SITTINGS,
  MATCHES,
  PENALTIES,
  REPORTS,
  STRIKE_EVENING,
  VISITS_A_WEEK,
  type ExtraSitting,
} from './schedule';
import { dailyChallenge, homework, trap } from './sets';

export const HISTORY_MILLIS = ((EVENINGS - 1) * DAYS_APART + 1) * DAY;
const OPERATOR = 'Sim Operator';
/** Long enough for everyone to finish the daily challenge. */
const DAILY_MILLIS = 10 * 60_000;

/** One player's sitting. */
interface Sitting {
  player: SimulatedPlayer;
  questions: number;
  request?: Partial<AskQuestionRequest>;
  /** In place of a request. */
  setId?: string;
  isTrap?: boolean;
}

/** Plays months of weekly club evenings through the real services, by moving the clock that they read. */
export class History {
  private readonly start: number;
  private readonly callers: Callers;
  /** How many ranked sittings each has had. */
  private readonly played = new Map<SimulatedPlayer, number>();
  private readonly cheating = new Map<string, Date>();
  private readonly toReport = new Map(Object.entries(REPORTS));
  private pingedAt = 0;

  constructor(
    private readonly clients: Clients,
    private readonly time: { now: number },
    private readonly random: Random,
  ) {
    this.start = time.now;
    this.callers = new Callers(clients);
  }

  async play(players: SimulatedPlayer[], onProgress: (share: number) => void): Promise<void> {
    await withRetries((call) =>
      this.clients.members.createSimulatedAnalyst({ username: OPERATOR, operator: true }, call),
    );
    for (const player of players) await this.join(player);
    const games = new OwnGames(this.clients, this.callers, present(players[0]).name);
    await games.prepare();
    for (let evening = 0; evening < EVENINGS; evening++) {
      this.time.now = this.timeOf(evening);
      await this.ping();
      await withRetries((call) => this.clients.replay.countVisits({ visits: VISITS_A_WEEK }, call));
      await this.operate(evening);
      await games.add(evening, this.time.now);
      await this.playRanked(players, evening);
      await this.playExtra(players, MATCHES, evening);
      await this.playExtra(players, EXTRA_SITTINGS, evening);
      const needsCards = evening === EVENINGS - 1 || CARD_SITTINGS.some((planned) => planned.evening === evening);
      if (needsCards && (await games.reviewed())) await this.playExtra(players, CARD_SITTINGS, evening);
      onProgress((evening + 1) / EVENINGS);
    }
    await this.playSets(players, await games.reviewed());
  }

  /** The history ends at the real time, so that the daily challenge is today's. */
  private async playSets(players: SimulatedPlayer[], hasCards: boolean): Promise<void> {
    const end = this.start + HISTORY_MILLIS;
    const due = new Date(end + (DAYS_APART - 1) * DAY);
    await this.playSittings(await homework(this.clients, this.callers, players, { hasCards, due }));
    await this.playSittings(await trap(this.clients, this.callers, players));
    this.time.now = Math.max(end - DAILY_MILLIS, end - (end % DAY));
    await this.ping();
    await this.playSittings(await dailyChallenge(this.clients, this.callers, players));
  }

  private timeOf(evening: number): number {
    return this.start + evening * DAYS_APART * DAY;
  }

  private async join({ name, lists, lapsesAfter, publicPage }: SimulatedPlayer): Promise<void> {
    const { account, billing, billingAdmin, drill } = this.clients;
    const { callers } = this;
    const playerId = await callers.signIn(name);
    if (lapsesAfter === undefined) await callers.as(name, (call) => billing.joinFree({}, call));
    else {
      const grant = { playerId, endTime: new Date(this.timeOf(lapsesAfter) + DAY), reason: 'A trial' };
      await callers.as(OPERATOR, (call) => billingAdmin.grantMembership(grant, call));
    }
    await callers.as(name, (call) => drill.setDefaultLists({ lists }, call));
    await callers.as(name, (call) => account.updatePreferences({ preferences: { publicPage } }, call));
  }

  /** What the operator does before an evening's play. */
  private async operate(evening: number): Promise<void> {
    const { moderation, rankingAdmin } = this.clients;
    const penaltySeconds = PENALTIES[evening];
    if (penaltySeconds === undefined && evening !== STRIKE_EVENING) return;
    await this.callers.signIn(OPERATOR);
    // The console finds who made a change, and why, by the id that the gateway gives its request.
    const asRequest = (send: (call: CallSettings) => Promise<unknown>) => {
      const id = randomUUID();
      return this.callers.as(OPERATOR, (call) => requestId.run(id, () => send(call)));
    };
    if (penaltySeconds !== undefined) {
      const rules = { ...rulesMessage(DEFAULT_RULES.normal), penaltySeconds };
      const reason = 'Weighing haste against care';
      await asRequest((call) => rankingAdmin.setRules({ list: 'LIST_NORMAL', rules, reason }, call));
    }
    for (const [playerId, startTime] of evening === STRIKE_EVENING ? this.cheating : []) {
      const selection = { by: { $case: 'period', value: { startTime, endTime: new Date(this.time.now) } } } as const;
      const reason = 'Too fast for a person';
      await asRequest((call) => moderation.strikeAnswers({ playerId, selection, reason }, call));
    }
  }

  private async playRanked(players: SimulatedPlayer[], evening: number): Promise<void> {
    const sittings: Sitting[] = [];
    for (const player of players) {
      const number = this.played.get(player) ?? 0;
      // Spreads the sittings that are left over the evenings that are left. The first three come early, to fill the lists.
      const evenings = Math.min(player.lastEvening ?? EVENINGS - 1, number < 3 ? number + 4 : Infinity) + 1 - evening;
      if (number === player.sittings || this.random() * evenings >= (number < 3 ? 3 : player.sittings) - number)
        continue;
      const playerId = await this.callers.signIn(player.name);
      if (player.resetsAt?.includes(number))
        await this.callers.as(player.name, (call) => this.clients.drill.resetRecord({ lists: 'LISTS_BOTH' }, call));
      if (number === player.cheatsFrom && !player.awaitsReview) this.cheating.set(playerId, new Date(this.time.now));
      sittings.push({ player, questions: SITTING_LENGTH, request: {} });
    }
    await this.playSittings(sittings);
    for (const { player } of sittings) this.played.set(player, (this.played.get(player) ?? 0) + 1);
  }

  private async playExtra(players: SimulatedPlayer[], planned: ExtraSitting[], evening: number): Promise<void> {
    const tonight = planned.filter((extra) => extra.evening === evening);
    const sittings = tonight.map((extra) => ({ ...extra, player: present(players[extra.player]) }));
    for (const { player } of sittings) await this.callers.signIn(player.name);
    await this.playSittings(sittings);
  }

  private async playSittings(sittings: Sitting[]): Promise<void> {
    for (let round = 0; sittings.some(({ questions }) => round < questions); round++) {
      await this.playRound(sittings.filter(({ questions }) => round < questions));
    }
  }

  /** Everyone is asked at once, and answers when their own time comes. */
  private async playRound(sittings: Sitting[]): Promise<void> {
    const { drill, sets } = this.clients;
    const ask = ({ player, request = {}, setId: id }: Sitting) =>
      this.callers.as(player.name, (call) =>
        id ? sets.askSetQuestion({ id }, call) : drill.askQuestion(request, call),
      );
    const askedAt = this.time.now;
    const asked = await Promise.all(
      sittings.map(async (sitting) => ({ ...sitting, question: present((await ask(sitting)).question) })),
    );
    const answers = asked.map(({ player, question, isTrap }) => ({
      player,
      questionId: question.id,
      drillName: present(question.drill).$case,
      ...answerTo(questionCodec.decode(question), player, this.played.get(player) ?? 0, this.random),
      ...(isTrap && { answer: trappedAnswer(questionCodec.decode(question)) }),
    }));
    for (const { player, questionId, drillName, millis, answer } of answers.sort((a, b) => a.millis - b.millis)) {
      await this.passUntil(askedAt + millis);
      await this.callers.as(player.name, (call) =>
        drill.answerQuestion({ questionId, answer: answerCodec.encode(answer) }, call),
      );
      const report = this.toReport.get(drillName);
      this.toReport.delete(drillName);
      if (report) await this.callers.as(player.name, (call) => drill.reportQuestion({ questionId, ...report }, call));
    }
  }

  /** Pings on the way, as a gateway would, or the time would be taken for an outage. */
  private async passUntil(time: number): Promise<void> {
    while (time - this.pingedAt > OUTAGE_MILLIS) {
      this.time.now = this.pingedAt + OUTAGE_MILLIS;
      await this.ping();
    }
    this.time.now = time;
  }

  private async ping(): Promise<void> {
    this.pingedAt = this.time.now;
    await withRetries((call) => this.clients.drill.ping({}, call));
  }
}
