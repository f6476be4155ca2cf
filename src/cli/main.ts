#!/usr/bin/env node
import { version } from '../../package.json';
import { moves } from './moves';
import { serve } from './serve';
import { HELP, UsageError } from './usage';

const COMMANDS = new Map([
  ['serve', serve],
  ['moves', moves],
]);

async function main(args: string[]): Promise<void> {
  const given = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  if (given('--help', '-h') || args[0] === 'help') return console.log(HELP);
  if (given('--version', '-v')) return console.log(version);

  const [first = '-', ...rest] = args;
  if (first.startsWith('-')) return serve(args);
  const command = COMMANDS.get(first.toLowerCase());
  if (!command) {
    throw new UsageError(`“${first}” is not a command. Use ${[...COMMANDS.keys()].join(' or ')}.`);
  }
  return command(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`towerstep: ${error.message}\nSee “towerstep --help”.`);
  process.exitCode = 2;
}
