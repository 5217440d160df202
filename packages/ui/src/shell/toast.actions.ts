import { createActionGroup, emptyProps, props } from '@ngrx/store';

/** The short message at the foot of the page. */
export const ToastActions = createActionGroup({
  source: 'Toast',
  events: {
    confirmed: props<{ confirmation?: string }>(),
    /** For a failure that has no form to be shown in. */
    warned: props<{ warning: string }>(),
    expired: emptyProps(),
  },
});
