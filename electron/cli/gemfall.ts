import { type Arguments, type CommandName, readArguments } from './arguments.ts'
import { report } from './failure.ts'
import { print, watchOutput } from './output.ts'
import { expandPatterns } from './patterns.ts'

interface Command {
  run(args: Arguments): void | Promise<void>
}

// Each is loaded only when asked for, so that a quick command starts quickly.
const COMMANDS: Record<CommandName, () => Promise<Command>> = {
  play: () => import('./commands/play.ts'),
  solve: () => import('./commands/solve.ts'),
  score: () => import('./commands/score.ts'),
  autoplay: () => import('./commands/autoplay.ts'),
  puzzles: () => import('./commands/puzzles.ts'),
  verify: () => import('./commands/verify.ts'),
  levels: () => import('./commands/levels.ts'),
  scores: () => import('./commands/scores.ts'),
  players: () => import('./commands/players.ts'),
}

async function main(): Promise<void> {
  const args = readArguments(process.argv.slice(2))
  if (args.flags.has('help')) return print((await import('./help.ts')).helpFor(args.command))
  if (args.flags.has('version')) return print(APP_VERSION)
  const command = await (args.command ? COMMANDS[args.command]() : import('./commands/desktop.ts'))
  await command.run({ ...args, operands: expandPatterns(args.operands) })
}

watchOutput()
/** Settles when the command has done all its work, writes included. */
export const finished: Promise<void> = main().catch(report)
