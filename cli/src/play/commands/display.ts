import { listed } from '@chessdrills/chess';
import { Mistake } from '../mistake';
import { choicesFor, findPanel, OPTION_NAMES, optionText, PANELS, readOption, remember } from '../options';
import type { Command } from '../table';

export const flip: Command = (table) => ({ table: { ...table, isFlipped: !table.isFlipped } });

export const set: Command = (table, argument) => {
  const [, word, typed = ''] = /^([^\s=]+)[\s=]*(.*)$/s.exec(argument.toLowerCase()) ?? [];
  if (!word) {
    return {
      say: OPTION_NAMES.map((name) => `${name} is ${optionText(table.options[name])}. Choose ${choicesFor(name)}.`),
    };
  }
  const name = OPTION_NAMES.find((it) => it === word);
  if (!name) throw new Mistake(`The options are ${listed(OPTION_NAMES, 'and')}, as in set notation long.`);
  const value = readOption(name, typed);
  const lasting = remember(name, value) ? '' : ' It could not be stored, so it lasts only for this run.';
  return {
    table: {
      ...table,
      options: { ...table.options, [name]: value },
      isFlipped: table.isFlipped && name !== 'orientation',
    },
    say: [`${name} is now ${optionText(value)}.${lasting}`],
  };
};

export const show: Command = (_, argument) => {
  const panel = findPanel(argument.toLowerCase());
  if (!panel) throw new Mistake(`Type show and one of ${listed(PANELS, 'or')}.`);
  return { show: panel };
};
