import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Board, COLOURS, type Colour } from 'gemfall-core/internal/board'
import type { State } from 'gemfall-core/internal/rules'
import { GemPicture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import type { Round } from '../../round.ts'
import type { Warning } from '../ruleset.ts'
import './colours.css'

export function countColour({ tiles }: Board, colour: Colour | null): number {
  return tiles.filter((tile) => tile?.colour === colour).length
}

/** A tile that is the last of its colour can never go. That is news only the first time. */
export function warnOfLoneTile(before: State, after: State): Warning | null {
  const lone = ({ board }: State) => COLOURS.find((colour) => countColour(board, colour) === 1)
  const colour = lone(after)
  if (!colour || lone(before) || after.over) return null
  return { text: t().game.loneTile(t().board.colours[colour]), gem: { colour, special: null } }
}

/** How many tiles are left of each colour that was dealt, along the top of the board. */
export function ColoursLeft({ round }: { readonly round: Round }): JSX.Element {
  const { game, board: words, format } = t()
  const { board } = round.state.value
  const dealt = useMemo(() => {
    const start = round.session.opening.find((event) => 'board' in event)?.board ?? board
    return COLOURS.filter((colour) => countColour(start, colour) > 0)
  }, [round])
  return (
    <ul class="colours-left" aria-label={game.eachColour}>
      {dealt.map((colour) => {
        const count = countColour(board, colour)
        return (
          <li key={colour} class={['gone', 'lone'][count]}>
            <GemPicture colour={colour} special={null} />
            <span aria-hidden="true">{format.number(count)}</span>
            <span class="unseen">{game.colourCount(words.colours[colour], count)}</span>
          </li>
        )
      })}
    </ul>
  )
}
