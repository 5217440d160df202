import type { AboutServiceImplementation } from '@chessdrills/contracts/account';
import { asOperator, audited, invalid, type Called, type ServiceContext } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { fileTypeFromBuffer } from 'file-type';
import { randomUUID } from 'node:crypto';
import { normaliseName } from '../domain/credentials';
import { photograph } from '../schema';

/** Not SVG, which can hold a script. */
const TYPES = ['image/jpeg', 'image/png', 'image/webp'];
const DESCRIPTION_CHARACTERS = 300;

async function validPhotograph(data: Uint8Array, typed: string) {
  const { mime: type = '' } = (await fileTypeFromBuffer(data).catch(() => undefined)) ?? {};
  if (!TYPES.includes(type)) throw invalid('INVALID_PHOTOGRAPH', 'The photograph must be a JPEG, PNG or WebP file.');
  const description = normaliseName(typed);
  if (!description || description.length > DESCRIPTION_CHARACTERS || /[\p{Cc}\p{Cs}]/u.test(description)) {
    throw invalid('INVALID_DESCRIPTION', `Say what it shows, in up to ${DESCRIPTION_CHARACTERS} characters.`);
  }
  return { description, type, version: randomUUID(), base64: Buffer.from(data).toString('base64') };
}

export function aboutRpc(context: ServiceContext): AboutServiceImplementation<Called> {
  const { db } = context;
  return {
    async getPhotograph({ withData }) {
      const { description, type, version } = photograph;
      const base64 = withData ? photograph.base64 : sql<string>`''`;
      const [row] = await db.select({ description, type, version, base64 }).from(photograph);
      return { photograph: row && { ...row, data: Buffer.from(row.base64, 'base64') } };
    },

    async setPhotograph({ data, description }, call) {
      asOperator(call);
      const row = data.length > 0 && (await validPhotograph(data, description));
      const summary = row ? 'Put a photograph on the About page' : 'Brought back the About page’s drawing';
      await audited(context, call, { kind: 'site.photograph', summary, reason: '' }, async () => {
        if (row) await db.insert(photograph).values(row).onConflictDoUpdate({ target: photograph.only, set: row });
        else await db.delete(photograph);
      });
      return {};
    },
  };
}
