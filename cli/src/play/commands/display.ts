import { listed } from '@chessdrills/chess';
import { InputError } from '../input-error';
import { choicesFor, findPanel, OPTION_NAMES, optionText, PANELS, readOption, remember } from '../options';
import type { Command } from '../state';

export const flip: Command = (state) => ({ state: { ...state, isFlipped: !state.isFlipped } });

export const set: Command = (state, argument) => {
  const [, word, typed = ''] = /^([^\s=]+)[\s=]*(.*)$/s.exec(argument.toLowerCase()) ?? [];
  if (!word) {
    return {
      say: OPTION_NAMES.map((name) => `${name} is ${optionText(state.options[name])}. Choose ${choicesFor(name)}.`),
    };
  }
  const name = OPTION_NAMES.find((it) => it === word);
  if (!name) throw new InputError(`The options are ${listed(OPTION_NAMES, 'and')}, as in set notation long.`);
  const value = readOption(name, typed);
  const lasting = remember(name, value) ? '' : ' It could not be stored, so it lasts only for this run.';
  return {
    state: {
      ...state,
      options: { ...state.options, [name]: value },
      isFlipped: state.isFlipped && name !== 'orientation',
    },
    say: [`${name} is now ${optionText(value)}.${lasting}`],
  };
};

export const show: Command = (_, argument) => {
  const panel = findPanel(argument.toLowerCase());
  if (!panel) throw new InputError(`Type show and one of ${listed(PANELS, 'or')}.`);
  return { show: panel };
};
