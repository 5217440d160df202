import { present } from '@chessdrills/contracts/present';
import { explainSquare, OUTAGE_MILLIS, SITTING_LENGTH, type AskedSquare, type Random } from '@chessdrills/drills';
import type { Clients } from '@chessdrills/runtime';
import { attempt, type SimulatedPlayer } from './players';

const DAY = 24 * 60 * 60_000;
const EVENINGS = 16;
const DAYS_APART = 7;
export const HISTORY_MILLIS = ((EVENINGS - 1) * DAYS_APART + 1) * DAY;

/** One player's sitting. */
interface Seat {
  player: SimulatedPlayer;
  /** How many sittings they have had before. */
  number: number;
  token: string;
}

/** Plays months of weekly club evenings through the real services, by moving the clock that they read. */
export class History {
  private pingedAt = 0;

  constructor(
    private readonly clients: Clients,
    private readonly time: { now: number },
    private readonly random: Random,
  ) {}

  async play(players: SimulatedPlayer[], onProgress: (share: number) => void): Promise<void> {
    const start = this.time.now;
    const played = new Map<SimulatedPlayer, number>();
    for (let evening = 0; evening < EVENINGS; evening++) {
      this.time.now = start + evening * DAYS_APART * DAY;
      await this.ping();
      const seats: Seat[] = [];
      for (const player of players) {
        const number = played.get(player) ?? 0;
        // Spreads the sittings that are left over the evenings that are left.
        if (this.random() * (EVENINGS - evening) >= player.sittings - number) continue;
        played.set(player, number + 1);
        seats.push({ player, number, token: await this.arrive(player, number) });
      }
      for (let round = 0; round < SITTING_LENGTH; round++) await this.playRound(seats);
      onProgress((evening + 1) / EVENINGS);
    }
  }

  /** Signs in, does what comes before this sitting, and returns the token. */
  private async arrive({ name, lists, resetsAt }: SimulatedPlayer, number: number): Promise<string> {
    const { account, billing, drill } = this.clients;
    const { link } = await account.createSimulatedPlayerLink({ username: name });
    const { session } = await account.signIn({ proof: { $case: 'linkToken', value: present(link).token } });
    const { token } = await account.exchangeSession({ session });
    if (number === 0) {
      await billing.joinFree({}, { token });
      await drill.setDefaultLists({ lists }, { token });
    }
    if (number === resetsAt) await drill.resetRecord({ lists: 'LISTS_BOTH' }, { token });
    return token;
  }

  /** Everyone is asked at once, and answers when their own time comes. */
  private async playRound(seats: Seat[]): Promise<void> {
    const { drill } = this.clients;
    const askedAt = this.time.now;
    const asked = await Promise.all(
      seats.map(async (seat) => ({
        ...seat,
        ...present((await drill.askQuestion({}, { token: seat.token })).question),
      })),
    );
    const answers = asked.map(({ player, number, token, id, fen, drill: prompt }) => {
      const squares = prompt?.$case === 'count' ? prompt.value.squares : [];
      const right = squares.map((square) => [square, explainSquare(fen, square as AskedSquare['square'])] as const);
      return { token, questionId: id, ...attempt(player, number, Object.fromEntries(right), this.random) };
    });
    for (const { token, questionId, millis, counts } of answers.sort((a, b) => a.millis - b.millis)) {
      await this.passUntil(askedAt + millis);
      await drill.answerQuestion(
        { questionId, answer: { given: { $case: 'counts', value: { bySquare: counts } } } },
        { token },
      );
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
    await this.clients.drill.ping({});
  }
}
