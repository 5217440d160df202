import { Command, InvalidArgumentError, Option } from 'commander';
import type { Task } from '../replay/replay';

const IDEAS = ['direct', 'xray', 'pin', 'check', 'skewer', 'discovery', 'releasedPin', 'behindKing'];

const numeric = (pattern: RegExp, expected: string) => (text: string) => {
  if (!pattern.test(text)) throw new InvalidArgumentError(`Give ${expected}.`);
  return Number(text);
};
const decimal = numeric(/^\d*\.?\d+$/, 'a number such as 2.5');
const whole = numeric(/^\d{1,9}$/, 'a whole number');

const atOption = () => new Option('--at <time>', 'as things stood then, such as 2026-03-01T18:00; UTC unless it says');
const drillOption = () => new Option('--drill <name>', 'only this drill, such as count or hanging');

export const replayCommand = new Command('replay')
  .description("replay scoring history on a running server, with an analyst's API key")
  .addOption(
    new Option('--server <address>', 'its gRPC port, as host:port, or https://host:port for TLS')
      .env('CHESSDRILLS_SERVER')
      .default('127.0.0.1:50051'),
  )
  .addOption(new Option('--key <key>', 'an API key, made at /keys').env('CHESSDRILLS_KEY'))
  .option('--ca <file>', "use TLS, and trust this certificate in place of the system's")
  .addOption(new Option('--format <format>', 'what to print').choices(['table', 'csv', 'jsonl']).default('table'))
  .configureHelp({ showGlobalOptions: true })
  .addHelpText(
    'after',
    `
Examples:
  chessdrills replay --at 2026-03-01
  chessdrills replay --month 2026-02
  chessdrills replay --list blitz --penalty 10 --ignore-resets
  chessdrills replay course Ada
  chessdrills replay hardest
  chessdrills replay answers --idea pin --format csv > pins.csv`,
  );

function task(name: Task, description: string, isDefault = false): Command {
  const command = replayCommand.command(name, { isDefault }).description(description);
  return command.action(async () => {
    const { replay } = await import('../replay/replay');
    const [member] = command.args;
    process.exitCode = await replay(name, { member, ...command.optsWithGlobals() });
  });
}

function withFilter(command: Command): Command {
  return command
    .addOption(drillOption())
    .option('--from <time>', 'only those given then or later')
    .option('--to <time>', 'only those given before then')
    .addOption(new Option('--ranked', 'only those played for a list').conflicts('practice'))
    .option('--practice', 'only practice')
    .addOption(new Option('--level <number>', 'only this level of count the square').choices(['1', '2', '3', '4']))
    .addOption(new Option('--idea <name>', 'only the questions with a square that takes this idea').choices(IDEAS))
    .option('--library <id>', 'only those from this library')
    .option('--member <name>', "only this member's");
}

task('lists', 'a list as it stood, or beside what it would have been (the default)', true)
  .addOption(atOption())
  .addOption(
    new Option('--list <name>', 'which list or points table')
      .choices(['normal', 'blitz', 'result5', 'result10'])
      .default('normal'),
  )
  .option('--month <month>', "that UTC month's edition, such as 2026-03")
  .option('--penalty <seconds>', 'what if each point of error cost this', decimal)
  .option('--min-answers <number>', 'what if being listed took this many answers', whole)
  .option('--max-error <number>', 'what if being listed took a mean error of at most this', decimal)
  .option('--ignore-resets', 'what if nobody had reset their record')
  .option('--mark-again', "what if every answer were marked under today's rules")
  .option('--from-start', 'read the whole log, and use no checkpoint');

task('course', "a member's score and rank over time").argument('<member>', 'a name or an id').addOption(atOption());

task('history', "a member's answers, resets and strikes, newest first")
  .argument('[member]', "a name or an id; the key's owner without one")
  .addOption(drillOption())
  .addOption(atOption());

withFilter(task('statistics', 'error and time by drill, idea, level and library')).addOption(atOption());

withFilter(task('answers', 'the raw answers, oldest first')).addOption(atOption());

task('events', 'all that it takes to rebuild the lists at any moment').addOption(atOption());

task('hardest', 'which ideas and motifs are hardest, and for whom').addOption(atOption());
task('learning', 'whether players improve, in the drills and in their own games').addOption(atOption());
task('unfair', 'the questions on which strong players agree on a wrong answer').addOption(atOption());
task('resets', 'what resets buy').addOption(atOption());
task('retention', "who comes back, and how many visitors become members; it takes an operator's key").addOption(
  atOption(),
);

task('verify', 'compare the logs with the live lists; the exit status is 1 if they differ');
