import { Command } from 'commander';

export const replayCommand = new Command('replay').description('Replays scoring history through the public API');
