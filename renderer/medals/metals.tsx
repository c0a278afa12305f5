import type { JSX } from 'preact'
import type { Medal } from 'gemfall-core/internal/engine'

export interface Metal {
  readonly light: string
  readonly body: string
  readonly shade: string
  readonly edge: string
}

export const METALS: Readonly<Record<Medal, Metal>> = {
  bronze: { light: '#ffcf9e', body: '#d9853f', shade: '#96491a', edge: '#4d2108' },
  silver: { light: '#ffffff', body: '#c6cfe2', shade: '#7d89a8', edge: '#353d58' },
  gold: { light: '#fff7c2', body: '#ffcf3d', shade: '#d68a0a', edge: '#6b3f00' },
  diamond: { light: '#f2ffff', body: '#7fe6ff', shade: '#4a86f0', edge: '#1b2f7a' },
}

/** Lit from the top left. `url(#ID-sunk)` is the same metal pressed in, so lit from the other side. */
export function Sheen({ id, metal }: { id: string; metal: Metal }): JSX.Element {
  return (
    <defs>
      <linearGradient id={id} x1="0.15" y1="0" x2="0.8" y2="1">
        <stop offset="0" stop-color={metal.light} />
        <stop offset="0.45" stop-color={metal.body} />
        <stop offset="1" stop-color={metal.shade} />
      </linearGradient>
      <linearGradient id={`${id}-sunk`} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop offset="0" stop-color={metal.shade} />
        <stop offset="1" stop-color={metal.body} />
      </linearGradient>
    </defs>
  )
}
