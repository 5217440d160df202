import { Command } from 'commander';
import type { PlayArguments } from '../play/play';
import { encodingOption } from './encoding-option';

export const playCommand = new Command('play')
  .description('Play chess in the terminal, or from commands in a pipe')
  .option('--fen <fen>', 'start from this position')
  .option('--pgn <file>', 'carry on from the first game in this file')
  .addOption(encodingOption())
  .option('--notation <notation>', 'san, long, uci or figurine')
  .option('--pieces <style>', 'auto, letters or symbols')
  .option('--orientation <side>', 'white, black or turn')
  .option('--panels <list>', 'auto, all, none, or some of status,captured,history,control,attack,move')
  .addHelpText(
    'after',
    '\nThese flags last for one run. In the game, `set` remembers an option and `help` lists the commands.',
  )
  .action(async (given: PlayArguments) => {
    const { play } = await import('../play/play');
    await play(given);
  });
