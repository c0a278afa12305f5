import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Player } from '../../../electron/shared/player.ts'
import { Face } from '../../players/face.tsx'
import { t } from '../../text/text.ts'
import { type Spot, type Trail, stretchOf } from './trail.ts'

const WALK = { delay: 500, duration: 1500, easing: 'ease-in-out', fill: 'backwards' } as const

/** Someone else of the household, and the level that they have come to. */
export interface Companion {
  readonly player: Player
  readonly level: number
}

export function Companions({ here }: { here: readonly Companion[] }): JSX.Element | null {
  if (here.length === 0) return null
  const { map, format } = t()
  const label = map.alsoHere(format.list(here.map(({ player }) => player.name)))
  return (
    <span class="companions" role="img" aria-label={label} title={label}>
      {here.slice(0, 3).map(({ player }) => (
        <Face key={player.id} face={player.face} />
      ))}
    </span>
  )
}

const shiftTo = ([x, y]: Spot): { translate: string } => ({ translate: `${x}% ${y}%` })

interface Props {
  readonly face: Player['face']
  readonly trail: Trail
  /** Stops, from 0. */
  readonly at: number
  readonly from: number | undefined
}

/** The player's own face, which walks the trail to its stop. */
export function Traveller({ face, trail, at, from }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const walks = from !== undefined && from < at
  useLayoutEffect(() => {
    if (!walks) return
    const walk = element.current?.animate(stretchOf(trail, from, at).map(shiftTo), WALK)
    return () => walk?.cancel()
  }, [from, at])
  return (
    <div
      ref={element}
      class="traveller"
      data-walks={walks || undefined}
      style={shiftTo(trail.stops[at] ?? [0, 0])}
    >
      <Face face={face} />
    </div>
  )
}
