// The picture that a Rush climbs. Its foot is at y = 0, and it rises into negative y.
import type { JSX } from 'preact'
import { CAMPS, type Camp } from './camps.ts'

export const WIDTH = 240
const STEP = 22

export function heightOf(step: number): number {
  return -step * STEP
}

/** The path winds, but stays in the middle, which is all that a tall card shows. */
export function placeOf(step: number): readonly [x: number, y: number] {
  return [WIDTH / 2 + 52 * Math.sin(step * 0.85 - 0.6), heightOf(step)]
}

/** From 0 to 1, and the same each time. */
const scatter = (n: number): number => Math.abs(Math.sin(n * 127.1) * 437.5) % 1

const count = (length: number): number[] => Array.from({ length }, (_, n) => n)

interface Land {
  /** At its skyline and at its foot. */
  readonly colours: readonly [string, string]
  /** How far its skyline rises and falls. */
  readonly rough: number
  /** What stands on it, around the origin. */
  readonly prop: JSX.Element
  readonly props: number
}

const SPARKLE = <path d="M0-3l.8 2.2L3 0 .8.8 0 3-.8.8-3 0-.8-.8z" fill="#fff6cf" />

const LANDS: Readonly<Record<Camp['name'], Land>> = {
  shore: {
    colours: ['#d9a566', '#f4d79a'],
    rough: 5,
    props: 6,
    prop: (
      <>
        <path d="M0 0q3-9 0-17" stroke="#7a4b2a" stroke-width="2.2" fill="none" />
        <path
          d="M0-17q-8-4-12 4 6-3 12-4 6 1 12 4-4-8-12-4 2-6 8-7-7-2-8 7-2-8-9-6 6 1 9 6"
          fill="#23864f"
        />
      </>
    ),
  },
  forest: {
    colours: ['#4cae62', '#1d6b49'],
    rough: 9,
    props: 22,
    prop: (
      <>
        <path d="M0-21l6 9H3l6 10H-9l6-10h-3z" fill="#14573e" />
        <path d="M0-21l6 9H3l6 10H0z" fill="#0d4232" />
        <path d="M-1-2h2v3h-2z" fill="#4a2f1c" />
      </>
    ),
  },
  ruins: {
    colours: ['#b98a78', '#6b4d66'],
    rough: 12,
    props: 11,
    prop: (
      <>
        <path d="M-10 0v-17h20l-2 4H8V0H4v-9a4 4 0 00-8 0v9z" fill="#ecd2ae" />
        <path d="M4 0v-9l4-4V0zM-11-19H7l1 2h-19z" fill="#b8977d" />
      </>
    ),
  },
  glacier: {
    colours: ['#b5e9fa', '#3c7fc0'],
    rough: 16,
    props: 16,
    prop: (
      <>
        <path d="M-9 0l2-10 4 5 3-15L5-6l3-4 2 10z" fill="#e8fbff" />
        <path d="M0-20L5-6l3-4 2 10H1z" fill="#8fd0f0" />
      </>
    ),
  },
  peaks: {
    colours: ['#f4f1ff', '#6a66b4'],
    rough: 30,
    props: 9,
    prop: (
      <>
        <path d="M-17 0L0-22 17 0z" fill="#57539c" />
        <path d="M-8-12l8-10 8 10-4-2-3 4-4-4z" fill="#fff" />
      </>
    ),
  },
  aurora: { colours: ['#1c1a5600', '#2fd9a4'], rough: 0, props: 18, prop: SPARKLE },
  stars: { colours: ['#0b0826', '#2c1f70'], rough: 0, props: 70, prop: SPARKLE },
}

function Band({ camp, until }: { camp: Camp; until: number }): JSX.Element {
  const { colours, rough, prop, props } = LANDS[camp.name]
  const [top, foot] = [heightOf(until - 0.5), heightOf(camp.from - 0.5)]
  const skyline = count(11).map(
    (n) =>
      `${(n * WIDTH) / 10} ${top + rough * ((n % 2 ? -0.6 : 0.4) * (0.4 + scatter(n + until)))}`,
  )
  const spots = count(props)
    .map((n) => {
      const y = top + 14 + ((foot - top - 14) * n) / props
      return [scatter(n * 3 + camp.from + 1) * WIDTH, y] as const
    })
    .filter(([x, y]) => Math.abs(x - placeOf(-(y - 8) / STEP)[0]) > 22)
  return (
    <>
      <linearGradient id={`land-${camp.name}`} x2="0" y2="1">
        <stop stop-color={colours[0]} />
        <stop offset="1" stop-color={colours[1]} />
      </linearGradient>
      <path
        d={`M0 ${foot + 30}L${skyline.join('L')}V${foot + 30}z`}
        fill={`url(#land-${camp.name})`}
      />
      {spots.map(([x, y], n) => (
        <g key={n} transform={`translate(${x} ${y}) scale(${0.75 + scatter(n + 9) * 0.5})`}>
          {prop}
        </g>
      ))}
    </>
  )
}

/** The lands from the sea up to this step, the furthest drawn first. */
export function Mountain({ top }: { top: number }): JSX.Element {
  return (
    <>
      <rect y={heightOf(top)} width={WIDTH} height={-heightOf(top)} fill="#2c1f70" />
      {CAMPS.map((camp, index) => (
        <Band key={camp.name} camp={camp} until={CAMPS[index + 1]?.from ?? top} />
      )).reverse()}
      <path
        d={`M0 22${'q15-6 30 0t30 0'.repeat(4)}v120H0z`}
        fill="#39b5dc"
        stroke="#e9fbff"
        stroke-width="2"
      />
      <path d={`M-15 44${'q15-5 30 0t30 0'.repeat(5)}v120H-15z`} fill="#1f86c0" />
    </>
  )
}
