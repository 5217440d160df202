import { createEnvironmentInjector, EnvironmentInjector, inject, Injectable } from '@angular/core';
import type { DrillName } from '@chessdrills/contracts/http';
import { provideSitting } from '../sitting';
import type { MixedPage } from './mix';

const tactics = () => import('../../pages/drill/tactics/mixed');

const PAGES: Record<DrillName, () => Promise<MixedPage>> = {
  count: async () => (await import('../../pages/drill/count/mixed')).PAGE,
  board: async () => (await import('../../pages/drill/whole-board/mixed')).PAGE,
  hanging: async () => (await import('../../pages/drill/hanging/mixed')).PAGE,
  result: async () => (await import('../../pages/drill/result/mixed')).PAGE,
  safe: async () => (await tactics()).pageOf('safe'),
  threat: async () => (await tactics()).pageOf('threat'),
  mistake: async () => (await import('../../pages/drill/mistake/mixed')).PAGE,
  opening: async () => (await import('../../pages/openings/review/mixed')).PAGE,
};

/** Loads each drill's page when it is first needed, and adds its state and effects to the store. */
@Injectable({ providedIn: 'root' })
export class MixedPages {
  private readonly injector = createEnvironmentInjector([provideSitting()], inject(EnvironmentInjector));
  readonly loaded = new Map<DrillName, MixedPage>();

  async load(drill: DrillName): Promise<void> {
    if (this.loaded.has(drill)) return;
    const page = await PAGES[drill]();
    createEnvironmentInjector(page.providers ?? [], this.injector);
    this.loaded.set(drill, page);
  }
}
