import type { PlayerFigures } from '../../storage/terminal.ts'
import { type Arguments, dataFolder, refuseExtra } from '../arguments.ts'
import { report } from '../failure.ts'
import { describeUnread, withStorage } from '../open-storage.ts'
import { print, printJson } from '../output.ts'
import { describeRating } from '../terminal/kinds/puzzle.ts'
import { dim } from '../terminal/style.ts'

const HEADINGS = ['Games', 'Unfinished', 'Stars', 'Puzzle rating']

function toJson({ player, games, stars, rating, unfinished }: PlayerFigures): object {
  return {
    name: player.name,
    games,
    stars,
    puzzleRating: rating && Math.round(rating.rating),
    unfinished,
  }
}

/** The name comes last: nothing then depends on how wide it is, or on which way it is written. */
function row(figures: readonly (string | number)[], name: string): string {
  const cells = figures.map((figure, at) => String(figure).padStart(HEADINGS[at]?.length ?? 0))
  return [...cells, name].join('  ')
}

function toText({ player, games, stars, rating, unfinished }: PlayerFigures): string {
  const name = `${player.name || '(no name)'}${player.gentle ? ' (Gentle)' : ''}`
  return row([games, unfinished, stars, rating ? describeRating(rating) : '-'], name)
}

export function run(args: Arguments): Promise<void> {
  refuseExtra(args, 0)
  const folder = dataFolder(args.flags)
  return withStorage(folder, async (storage) => {
    const everyone = await storage.everyone()
    const unread = describeUnread(folder, storage.unread('all'))
    if (unread) report(`${unread}, so figures may be wrong`)
    if (args.flags.has('json')) for (const figures of everyone) printJson(toJson(figures))
    else if (everyone.length > 0) print(dim(row(HEADINGS, 'Name')), ...everyone.map(toText))
    else if (!unread) print('No players yet. Be the first with: gemfall play --name NAME')
  })
}
