import type { Config, ServiceContext, ServiceSettings } from '@chessdrills/runtime';
import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { SiteSettings } from './sites/settings';

const AnalysisSettings = z.object({
  ENGINE_PATH: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  // At 19 it gets almost nothing of a busy machine, and a player who waits for it is refused.
  ENGINE_NICE: z.coerce.number().int().min(0).max(19).default(10),
  ...SiteSettings.shape,
});
type AnalysisSettings = z.infer<typeof AnalysisSettings>;

export interface AnalysisContext extends ServiceContext {
  config: Config & AnalysisSettings;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The engine starts only when it is needed, which would be a bad time to learn of a wrong path. */
function check({ ENGINE_PATH }: AnalysisSettings): void {
  if (!ENGINE_PATH || isProgram(ENGINE_PATH)) return;
  throw new Error(
    `ENGINE_PATH: ${ENGINE_PATH} is not an executable file. Give the path of a UCI engine, or unset it to use the bundled Stockfish.`,
  );
}

export const settings: ServiceSettings<AnalysisSettings> = { schema: AnalysisSettings, requiredApart: [], check };
