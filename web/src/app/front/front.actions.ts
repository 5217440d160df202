import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { EntryInput } from '@chessdrills/ui/count/entry';

export const FrontPageActions = createActionGroup({
  source: 'Front Page',
  events: {
    entered: props<{ input: EntryInput }>(),
    submitted: emptyProps(),
    squarePicked: props<{ square: number }>(),
    anotherRequested: emptyProps(),
    retiredLoaded: props<{ fens: string[] }>(),
  },
});
