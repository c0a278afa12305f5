import type { JSX } from 'preact'
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks'
import { type Board, boardFromRows, cellAt } from 'gemfall-core/internal/board'
import type { Reward } from 'gemfall-core/internal/progress'
import type { Brush, Outfit } from '../board/art/art.ts'
import { frameArt } from '../board/art/frame.ts'
import { gemArt } from '../board/art/gems.ts'
import { Still } from '../board/mini-board.tsx'
import type { Pen } from '../board/pen.ts'
import { look } from '../state/settings.ts'
import { loadOutfit } from './art.ts'

interface Props {
  /** As `boardFromRows` reads them, with a slash between two. */
  readonly rows: string
  /** The frame's width, in cells. With none, there is no board under the gems. */
  readonly rim?: number
  readonly gems?: Reward | undefined
  readonly board?: Reward | undefined
}

/** A few gems in a set and on a board that need not be the player's. It fills its box. */
export function Sample({ rows, rim = 0, gems, board }: Props): JSX.Element | null {
  const [outfit, setOutfit] = useState<Outfit>()
  useEffect(() => {
    let current = true
    void loadOutfit(gems, board).then((loaded) => current && setOutfit(loaded))
    return () => void (current = false)
  }, [gems, board])
  const tiles: Board = useMemo(() => boardFromRows(rows.split('/')), [rows])
  const draw = useCallback(
    (pen: Pen) => {
      const framed = frameArt(tiles, rim)
      // A board is shown as it is, even where high contrast would keep it off the screen.
      const shown = {
        ...framed,
        paint: (brush: Brush) => framed.paint({ ...brush, highContrast: false }),
      }
      if (rim > 0) pen(shown, (tiles.cols - 1) / 2 + rim, (tiles.rows - 1) / 2 + rim)
      for (const [index, tile] of tiles.tiles.entries()) {
        const { col, row } = cellAt(tiles, index)
        if (tile) pen(gemArt(tile), col + rim, row + rim)
      }
    },
    [tiles, rim],
  )
  const own = useMemo(() => outfit && { ...look.value, ...outfit }, [outfit, look.value])
  if (!own) return null
  return (
    <Still
      size={{ cols: tiles.cols + 2 * rim, rows: tiles.rows + 2 * rim }}
      draw={draw}
      look={own}
    />
  )
}

/** A small square that stands for a reward. With none, it shows the gems that everybody has. */
export function RewardPicture({ reward }: { reward: Reward | undefined }): JSX.Element {
  return reward?.kind === 'boardStyle' ? (
    <Sample rows="2" rim={0.3} board={reward} />
  ) : (
    <Sample rows="12/34" gems={reward} />
  )
}
