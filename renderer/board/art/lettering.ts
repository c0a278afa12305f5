import type { Size } from 'gemfall-core/internal/board'
import type { Magnitude } from '../../sound/magnitude.ts'
import { type Art, figures } from './art.ts'

interface Style {
  readonly scale: number
  readonly fill: readonly string[]
}

/** White, then ever hotter. All are pale, to stand out from the dark edge in greyscale too. */
const STYLES: Record<Magnitude, Style> = {
  0: { scale: 1, fill: ['#fff', '#fff'] },
  1: { scale: 1.4, fill: ['#fff', '#ffe27a'] },
  2: { scale: 1.8, fill: ['#fffbe0', '#ffd84a', '#ffa62e'] },
  3: { scale: 2.3, fill: ['#fff3c4', '#ffa95e', '#ff62b0'] },
  4: { scale: 2.9, fill: ['#fff', '#ffe766', '#ff8ad8', '#6ee7ff'] },
}

/** How many cells high floating points are: larger where cells are small, but never past the board. */
export function pointsHeight({ cols, rows }: Size, magnitude: Magnitude): number {
  const side = Math.min(cols, rows)
  return Math.min(Math.max(0.56, side / 15) * STYLES[magnitude].scale, Math.max(0.56, side / 4))
}

const written = new Map<string, Art>()

function lettering(text: string, size: number, width: number, magnitude: Magnitude): Art {
  const key = [text, size, width, magnitude].join()
  const art = written.get(key) ?? {
    width,
    height: size * (text.length > 1 ? 1.5 : 1.1),
    paint: (brush) =>
      figures(
        brush,
        text,
        size,
        STYLES[brush.highContrast ? 0 : magnitude].fill,
        width - size * 0.26,
      ),
  }
  written.set(key, art)
  return art
}

/** One character of floating points. */
export function glyphArt(glyph: string, board: Size, magnitude: Magnitude): Art {
  const size = pointsHeight(board, magnitude)
  return lettering(glyph, size, size, magnitude)
}

/** A word, as large as the points under it if the board is wide enough. */
export function praiseArt(word: string, board: Size, magnitude: Magnitude): Art {
  const room = board.cols * 0.92
  const size = Math.min(pointsHeight(board, magnitude), room / (word.length * 0.5))
  return lettering(word, size, Math.min(room, size * word.length * 0.7), magnitude)
}
