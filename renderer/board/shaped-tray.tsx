import type { JSX } from 'preact'
import { type Board, cellAt, isCell } from 'gemfall-core/internal/board'
import { boardLook } from './board-look.ts'
import { StyledTray } from './styled-tray.tsx'

/** The tray of a board with holes, through which the backdrop is seen. It lies under the canvas. */
export function ShapedTray({ board }: { board: Board }): JSX.Element {
  const cells = board.tiles
    .map((_, index) => cellAt(board, index))
    .filter((cell) => isCell(board, cell))
    .map(({ col, row }) => ({ x: col, y: board.rows - 1 - row }))
  if (boardLook.value.boardStyle) return <StyledTray size={board} cells={cells} />
  const outline = cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')
  return (
    <svg class="shaped-tray" viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
      <path class="edge" d={outline} />
      <path d={outline} />
      {cells.map(
        ({ x, y }) =>
          (x + y) % 2 === 1 && (
            <rect key={`${x} ${y}`} x={x} y={y} width={1} height={1} rx={0.15} />
          ),
      )}
    </svg>
  )
}
