import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { Medal as MedalId } from 'gemfall-core/internal/engine'
import { t } from '../text/text.ts'
import { METALS, Sheen } from './metals.tsx'
import './medals.css'

/** A star or a polygon round the middle of the medal, its corners at each radius in turn. */
function ring(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length] ?? 0]
    return `${(32 + radius * Math.sin(angle)).toFixed(1)} ${(29 - radius * Math.cos(angle)).toFixed(1)}`
  })
  return `M${points.join('L')}z`
}

function disc(radius: number): string {
  return `M${32 - radius} 29a${radius} ${radius} 0 100-.01z`
}

interface Design {
  /** Each has a shape of its own, so that none depends on its colour. */
  readonly outline: string
  readonly field: string
  readonly emblem: string
  readonly ribbon: string
}

const DESIGNS: Readonly<Record<MedalId, Design>> = {
  bronze: {
    outline: disc(23),
    field: disc(17),
    emblem: 'M32 20l11 9v8l-11-9-11 9v-8z',
    ribbon: '#22b573',
  },
  silver: {
    outline: 'M32 3c7 4 14 5 22 5v19c0 14-9 23-22 29C19 50 10 41 10 27V8c8 0 15-1 22-5z',
    field:
      'M32 9.5c5 2.4 10.5 3.5 16.5 3.8V27c0 10.5-6.3 17.6-16.5 22.8C21.8 44.6 15.5 37.5 15.5 27V13.3c6-.3 11.5-1.4 16.5-3.8z',
    emblem: 'M32 16l10.5 8v7L32 23l-10.5 8v-7zM32 27l10.5 8v6L32 34l-10.5 7v-6z',
    ribbon: '#3d7bf5',
  },
  gold: {
    outline: ring(24, 28, 22),
    field: disc(17.5),
    emblem: ring(10, 15, 6.6),
    ribbon: '#ec3355',
  },
  diamond: {
    outline: 'M16 6h32l14 17-30 34L2 23z',
    field: 'M2 23h60L32 57z',
    emblem: 'M16 6l4 17L32 6l12 17 4-17 14 17H2z',
    ribbon: '#9a55f5',
  },
}

const TAILS = 'M19 38L9 58l9-1.5 4.5 6.5L32 44zM45 38l10 20-9-1.5-4.5 6.5L32 44z'
const STRIPES = 'M25 42l-8.5 14.5M39 42l8.5 14.5'
const GLINT = 'M17 5.5l1.6 5.9 5.9 1.6-5.9 1.6-1.6 5.9-1.6-5.9L9.5 13l5.9-1.6z'

function Struck({ medal }: { medal: MedalId }): JSX.Element {
  const id = useId()
  const metal = METALS[medal]
  const { outline, field, emblem, ribbon } = DESIGNS[medal]
  const cut = medal === 'diamond'
  return (
    <>
      <Sheen id={id} metal={metal} />
      <path d={TAILS} fill={ribbon} stroke={metal.edge} stroke-width="1.5" />
      <path d={STRIPES} stroke="#fff" stroke-width="2" opacity="0.6" />
      <path d={outline} fill={`url(#${id})`} />
      <path d={field} fill={`url(#${id}-sunk)`} stroke={metal.light} stroke-width="0.8" />
      {cut && <path d="M20 23h24L32 57z" fill={`url(#${id})`} />}
      {!cut && <path d={emblem} fill={metal.edge} opacity="0.55" transform="translate(.8 1.4)" />}
      <path d={emblem} fill={metal.light} opacity={cut ? 0.6 : 1} />
      <path d={outline} fill="none" stroke={metal.edge} stroke-width="1.8" />
      <path class="glint" d={GLINT} fill="#fff" />
    </>
  )
}

interface Props {
  readonly medal: MedalId
  /** `hollow` is the medal of an assisted game; `ahead` is one not yet reached. */
  readonly look?: 'won' | 'hollow' | 'ahead'
  /** Its name stands beside it in words, so a screen reader skips the picture. */
  readonly silent?: boolean
}

/** As high as the text around it, unless CSS gives `.medal` a `font-size`. */
export function Medal({ medal, look = 'won', silent }: Props): JSX.Element {
  const name = t().medals.picture[look](t().medals.full[medal])
  const { outline, emblem } = DESIGNS[medal]
  const { shade, body } = METALS[medal]
  return (
    <svg
      class={`medal ${look}`}
      viewBox="0 0 64 64"
      stroke-linejoin="round"
      role={silent ? undefined : 'img'}
      aria-label={silent ? undefined : name}
      aria-hidden={silent}
    >
      {!silent && <title>{name}</title>}
      {look === 'won' ? (
        <Struck medal={medal} />
      ) : (
        <g stroke="currentColor" style={{ color: `light-dark(${shade}, ${body})` }}>
          <path class="rim" d={outline} stroke-width="3.5" />
          <path d={emblem} fill="currentColor" stroke="none" opacity="0.5" />
        </g>
      )}
    </svg>
  )
}
