import { Command } from 'commander';

export const playCommand = new Command('play').description('Plays chess in the terminal');
