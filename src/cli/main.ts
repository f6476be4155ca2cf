#!/usr/bin/env node
import { either } from '$lib/ui/phrases/en';
import { version } from '../../package.json';
import { moves } from './moves';
import { printLine } from './output';
import { serve } from './serve';
import { HELP, InputError, UsageError } from './usage';

const COMMANDS = new Map([
  ['serve', serve],
  ['moves', moves],
  // These take a while to load, which `moves` should not wait for.
  ['check', async (args: string[]) => (await import('./check')).check(args)],
  ['build', async (args: string[]) => (await import('./build')).build(args)],
  ['record', async (args: string[]) => (await import('./record')).record(args)],
  ['site', async (args: string[]) => (await import('./site')).site(args)],
]);

async function main(args: string[]): Promise<void> {
  const given = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  if (given('--help', '-h') || args[0] === 'help') return printLine(HELP);
  if (given('--version', '-v')) return printLine(version);

  const [first = '-', ...rest] = args;
  if (first.startsWith('-')) return serve(args);
  const command = COMMANDS.get(first.toLowerCase());
  if (!command) {
    throw new UsageError(`“${first}” is not a command. Use ${either([...COMMANDS.keys()])}.`);
  }
  return command(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (error instanceof UsageError)
    console.error(`towerstep: ${error.message}\nSee “towerstep --help”.`);
  else throw error;
  process.exitCode = 2;
}
