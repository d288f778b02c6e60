#!/usr/bin/env node
import '../i18n/english.ts';

import { homedir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { Refused } from '../engine/refused.ts';
import { DEFAULT_MAX_ACTIONS } from '../engine/simulate.ts';
import { gathered, keyValue, origins, proxies, wholeNumber } from './arguments.ts';
import { EXIT } from './output.ts';

// Compose files and shell scripts pass an unset variable on as an empty one.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith('TURNHALL_') && value === '') delete process.env[name];
}

const program = new Command('turnhall')
  .description('A board-game site that anybody can host.')
  .version(version)
  .option('--json', 'print only JSON, one line for each item')
  .configureHelp({ showGlobalOptions: true })
  .hook('preAction', (_program, command) => {
    command.setOptionValue('json', program.opts().json);
  })
  .exitOverride();

/** A flag that can also be given as a `TURNHALL_*` variable. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`TURNHALL_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

/** A command that works on a site's data. */
function storageCommand(name: string): Command {
  return program
    .command(name)
    .addOption(setting('--data <folder>', 'where games and accounts are kept').default(join(homedir(), '.turnhall')))
    .addOption(setting('--database <url>', 'keep them in PostgreSQL instead'));
}

/** For the commands that load games. Its variable holds a list, which `installedGames` reads. */
const gameFlag = (): Option =>
  new Option('--game <folder>', 'add a game of your own; may be repeated (env: TURNHALL_GAME)').argParser(gathered);

const exitWith = (status: number): void => {
  process.exitCode = status;
};

// Each command is imported when it is run, so that `replay` does not wait for the server's code to load.
storageCommand('serve')
  .description('run the site')
  .addOption(gameFlag())
  .addOption(setting('--port <number>', 'the port to listen on').default(8080).argParser(wholeNumber(0, 65_535)))
  .addOption(setting('--host <address>', 'the address to listen on').default('0.0.0.0'))
  .addOption(setting('--redis <url>', 'how several nodes tell each other of changes'))
  .addOption(
    setting(
      '--trust-proxy [addresses]',
      'believe X-Forwarded headers from these proxies, or from the nearest (default: one on this machine)',
    ).argParser(proxies),
  )
  .addOption(
    setting(
      '--push-origins <origins>',
      "push services to allow besides the browsers' own, separated by commas",
    ).argParser(origins),
  )
  .addOption(setting('--push-contact <url>', 'a mailto: or https: address at which push services can reach you'))
  .addOption(
    setting('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(wholeNumber(0, 65_535)),
  )
  .addOption(setting('--metrics-host <address>', 'the address for metrics').default('127.0.0.1'))
  .addOption(
    setting('--log-level <level>', 'how much to log, as JSON on standard error')
      .choices(['info', 'warn', 'error', 'silent'])
      .default('warn'),
  )
  .addOption(
    setting('--registration <policy>', 'whether visitors can make accounts')
      .choices(['open', 'closed'])
      .default('open'),
  )
  .addOption(
    setting('--guests <policy>', 'whether visitors can play without an account')
      .choices(['open', 'closed'])
      .default('open'),
  )
  .addOption(setting('--rate-limit <switch>', 'limit how fast callers may send').choices(['on', 'off']).default('on'))
  .action(async (flags) => exitWith(await (await import('./serve.ts')).serve(flags)));

storageCommand('admin')
  .description('make an account or an admin, reset a password, or ban')
  .addArgument(
    new Argument('<action>', 'what to do; grant and revoke are for the admin role').choices([
      'create',
      'grant',
      'revoke',
      'reset-password',
      'ban',
      'unban',
    ]),
  )
  .argument('<name>', "the account's name")
  .option('--reason <text>', 'what a banned user is told', 'No reason given.')
  .action(async (action, name, flags) => exitWith(await (await import('./admin.ts')).admin(action, name, flags)));

program
  .command('new')
  .description('write a small working game to start your own from')
  .argument('<name>', "the game's id and folder, such as my-game")
  .addOption(
    new Option('--template <kind>', 'whether players decide at once or in turn')
      .choices(['simultaneous', 'turns'])
      .default('simultaneous'),
  )
  .action(async (name, flags) => exitWith(await (await import('./new-game.ts')).newGame(name, flags)));

program
  .command('dev')
  .description('serve a game of your own and the workbench, and reload them on save')
  .argument('<folder>', "the game's folder")
  .option('--port <number>', 'the port to listen on', wholeNumber(0, 65_535), 8090)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .action(async (folder, flags) => exitWith(await (await import('./dev/dev.ts')).dev(folder, flags)));

program
  .command('games')
  .description('list the games')
  .addOption(gameFlag())
  .action(async (flags) => exitWith(await (await import('./games.ts')).games(flags)));

program
  .command('replay')
  .description('check each match in a file')
  .addOption(gameFlag())
  .argument('<file>', 'a match file, or - for standard input')
  .action(async (file, flags) => exitWith(await (await import('./replay.ts')).replay(file, flags)));

program
  .command('advise')
  .description('say what a bot would do at the end of each match in a file')
  .addOption(gameFlag())
  .argument('<file>', 'a match file, or - for standard input')
  .requiredOption('--bot <name>', 'the bot to ask')
  .option('--seat <number>', 'the seat to advise (default: the first that must decide)', wholeNumber(0, 999))
  .action(async (file, flags) => exitWith(await (await import('./advise.ts')).advise(file, flags)));

program
  .command('simulate')
  .description('have bots play each other')
  .addOption(gameFlag())
  .argument('<game>', 'the id of a game')
  .requiredOption('--games <number>', 'how many matches to play', wholeNumber(1, 1e9))
  .requiredOption('--bots <names>', 'one bot for each seat, separated by commas')
  .option('--seed <text>', 'repeats an earlier run (default: a random one)')
  .option('--option <key=value>', "one of the game's options; may be repeated", keyValue)
  .option('--max-actions <number>', 'give a match up after this many actions', wholeNumber(0, 1e9), DEFAULT_MAX_ACTIONS)
  .option('--out <file>', 'write the matches as JSON Lines')
  .action(async (game, flags) => exitWith(await (await import('./simulate.ts')).simulate(game, flags)));

storageCommand('backup')
  .description('write the whole site to one file, even while it is serving')
  .argument('<file>', 'the file to write')
  .action(async (file, flags) => exitWith(await (await import('./backup.ts')).backup(file, flags)));

storageCommand('restore')
  .description('restore a backup into an empty data folder or database')
  .argument('<file>', 'the backup')
  .action(async (file, flags) => exitWith(await (await import('./backup.ts')).restore(file, flags)));

storageCommand('migrate')
  .description('move a stopped site from its data folder into an empty PostgreSQL database')
  .action(async (flags) => exitWith(await (await import('./backup.ts')).migrate(flags)));

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Refused) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  exitWith(error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.usage);
}
