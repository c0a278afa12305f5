import { MODES } from 'gemfall-core/internal/rules'
import type { Arguments } from '../arguments.ts'
import { UsageError, forEachInput } from '../failure.ts'
import { loadReplay } from '../input-files.ts'
import { findMedal } from '../medals.ts'
import { plural, print, printJson, printable } from '../output.ts'
import { levelTitle } from '../terminal/kinds/level.ts'

export async function run({ operands, flags }: Arguments): Promise<void> {
  if (operands.length === 0) throw new UsageError('verify needs a replay file')
  await forEachInput(operands, (file) => {
    const { game, outcome } = loadReplay(file)
    const { deal, moves } = game.replay
    const { score, won, stars, stage } = outcome
    const { level } = deal
    const carried = deal.carried?.score
    if (flags.has('json'))
      return printJson({
        file,
        mode: deal.mode,
        score,
        medal: findMedal(deal, score),
        ...(level && { won, stars }),
        stage,
        carried,
      })
    const what = level
      ? `${levelTitle(level)}, ${won ? `won with ${plural(stars ?? 1, 'star')}` : 'not won'}`
      : `${MODES[deal.mode].title}${stage ? `, stage ${stage}` : ''}`
    const title = `${what}${game.assists.length > 0 ? ' (assisted)' : ''}`
    const from = `${carried ? `an unchecked ${carried} carried over and ` : ''}its ${plural(moves.length, 'move')}`
    print(`${printable(file)}: ${title}, score ${score}, which follows from ${from}`)
  })
}
