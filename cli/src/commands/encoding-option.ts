import { Option } from 'commander';

export const encodingOption = () =>
  new Option('--encoding <name>', 'such as windows-1251, for a file that is not in UTF-8, UTF-16 or Windows-1252');
