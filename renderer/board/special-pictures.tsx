import type { JSX } from 'preact'
import type { Special } from 'gemfall-core/internal/board'
import { specialArt } from './art/gems.ts'
import { Diagram } from './diagram.tsx'
import { Picture } from './mini-board.tsx'

const RECIPES: Readonly<Record<Special, { rows: string; move: string }>> = {
  line: { rows: '..2./2242', move: 'c2 c1' },
  bomb: { rows: '.1../.1../1511', move: 'a1 b1' },
  wild: { rows: '..3../33633', move: 'c2 c1' },
}

export function SpecialPicture({ special }: { special: Special }): JSX.Element {
  return <Picture art={specialArt(special)} />
}

/** A swap that makes it. */
export function SpecialRecipe({ special }: { special: Special }): JSX.Element {
  return <Diagram {...RECIPES[special]} />
}
