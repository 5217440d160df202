import { eq, lte } from 'drizzle-orm';
import { text, timestamp, uuid, type PgSchema } from 'drizzle-orm/pg-core';
import { CompactEncrypt, compactDecrypt } from 'jose';
import type { CompatServiceDefinition } from 'nice-grpc';
import type { ServerMiddleware } from 'nice-grpc-common';
import { createHmac } from 'node:crypto';
import type { Clock } from './clock';
import type { Db } from './database/database';
import { DAY_MILLIS } from './days';
import type { Called } from './grpc/access';
import { CHANGE_KEY } from './grpc/metadata';
import type { Logger } from './logger';
import { uuidFrom } from './uuid';

/** The replies to recent changes, for callers who try again. They expire, and are never backed up. */
export function receiptsTable(schema: PgSchema) {
  return schema.table('receipts', {
    changeId: uuid('change_id').primaryKey(),
    /** It may hold a name or a secret, so it is encrypted with a key that only a repeat of the request can give. */
    reply: text('reply').notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  });
}
export type ReceiptsTable = ReturnType<typeof receiptsTable>;

interface Codec {
  fromPartial(message: unknown): unknown;
  encode(message: unknown): { finish(): Uint8Array };
  decode(bytes: Uint8Array): unknown;
}

interface Change {
  id: string;
  key: Uint8Array;
}

const READS = /\/(Get|List)\w*$/;

function changeOf(digest: string, callerId: string, method: string): Change {
  const bytes = createHmac('sha512', digest).update(`${callerId} ${method}`).digest();
  return { id: uuidFrom(bytes.toString('hex')), key: bytes.subarray(32) };
}

/**
 * Answers a repeated change with its first reply. A crash can come between a change and its receipt, so a handler whose
 * work would count twice also stores `changeId` with that work.
 */
export class Receipts {
  private readonly running = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Db,
    private readonly table: ReceiptsTable,
    private readonly context: { clock: Clock; logger: Logger },
  ) {}

  middleware(definition: CompatServiceDefinition): ServerMiddleware<object, Called> {
    const { methods } = definition as { methods: Record<string, { name: string; responseType: Codec }> };
    const codecs = new Map(Object.values(methods).map(({ name, responseType }) => [name, responseType]));
    const once = this.once.bind(this);
    return async function* ({ method: { path }, ...call }, context) {
      const digest = context.metadata.get(CHANGE_KEY);
      const codec = digest && !READS.test(path) && codecs.get(path.slice(path.lastIndexOf('/') + 1));
      if (!codec) return yield* call.next(call.request as never, context);
      const change = changeOf(digest, context.caller?.id ?? '', path);
      // Every internal method is unary, so one step of the handler's generator is the whole call.
      const work = async () =>
        (await call.next(call.request as never, { ...context, changeId: change.id }).next()).value;
      return (await once(change, codec, work)) as never;
    };
  }

  async deleteExpired(): Promise<void> {
    await this.db.delete(this.table).where(lte(this.table.expiresAt, new Date(this.context.clock())));
  }

  /** A repeat that overtakes the first try waits for it. */
  private async once(change: Change, codec: Codec, work: () => Promise<unknown>): Promise<unknown> {
    const attempt = () => this.replyTo(change, codec, work);
    const reply = this.running.get(change.id)?.then(attempt, attempt) ?? attempt();
    this.running.set(change.id, reply);
    try {
      return await reply;
    } finally {
      if (this.running.get(change.id) === reply) this.running.delete(change.id);
    }
  }

  private async replyTo({ id, key }: Change, codec: Codec, work: () => Promise<unknown>): Promise<unknown> {
    const { db, table, context } = this;
    const [receipt] = await db.select().from(table).where(eq(table.changeId, id));
    if (receipt) return codec.decode((await compactDecrypt(receipt.reply, key)).plaintext);

    const response = await work();
    const reply = await new CompactEncrypt(codec.encode(codec.fromPartial(response)).finish())
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(key);
    // The change is made, and must be acknowledged.
    await db
      .insert(table)
      .values({ changeId: id, reply, expiresAt: new Date(context.clock() + DAY_MILLIS) })
      .onConflictDoNothing()
      .catch((err: unknown) => context.logger.warn({ err }, 'Could not save a receipt'));
    return response;
  }
}
