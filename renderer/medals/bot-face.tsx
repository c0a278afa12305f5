import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { BOT_NAMES, type Medal } from 'gemfall-core/internal/engine'
import { t } from '../text/text.ts'
import { METALS, type Metal, Sheen } from './metals.tsx'
import './medals.css'

export type Mood = 'calm' | 'pleased' | 'worried' | 'amazed' | 'keen' | 'beaten'

const SCREEN = '#141033'

interface Paint {
  readonly metal: Metal
  readonly raised: string
  readonly sunk: string
}

interface Creature {
  /** The colour of its eyes and lamps. */
  readonly glow: string
  /** All but its eyes and mouth, which stand on a screen at the same place in each. */
  readonly Body: (paint: Paint) => JSX.Element
}

/** A clockwork beetle. */
function Clinkbot({ metal, raised, sunk }: Paint): JSX.Element {
  return (
    <>
      <path
        d="M25 17q-1-8-7-10M39 17q1-8 7-10"
        fill="none"
        stroke={metal.body}
        stroke-width="2.4"
      />
      <circle cx="17" cy="6.5" r="3.5" fill="#9dffc8" />
      <circle cx="47" cy="6.5" r="3.5" fill="#9dffc8" />
      <path d="M52 34h5v4h-5z" fill={metal.light} />
      <path d="M57 36c-2-9 6-10 5.5-4L60 36l2.5 4c.5 6-7.5 5-5.5-4z" fill={raised} />
      <path d="M12 60q0-9 7-9t6 9zM39 60q-1-9 6-9t7 9z" fill={sunk} />
      <path
        d="M7 40a24 25 0 0148 0c0 11-9 15-24 15S7 51 7 40z"
        fill={raised}
        transform="translate(1)"
      />
      <path d="M32 15v9" fill="none" />
      <circle cx="24" cy="21" r="1.2" fill={metal.edge} stroke="none" />
      <circle cx="40" cy="21" r="1.2" fill={metal.edge} stroke="none" />
      <rect x="14" y="26" width="36" height="23" rx="11.5" fill={SCREEN} />
    </>
  )
}

/** An owl with a pair of lenses. */
function Peekbot({ metal, raised, sunk }: Paint): JSX.Element {
  return (
    <>
      <path d="M32 15V7" stroke={metal.body} stroke-width="2.4" />
      <circle cx="32" cy="5.5" r="3.2" fill="#8fd6ff" />
      <path d="M10 32C2 37 1 47 4 55l9-5zM54 32c8 5 9 15 6 23l-9-5z" fill={sunk} />
      <path d="M20 62l3-7h4l2 7zM35 62l2-7h4l3 7z" fill="#ffb347" />
      <path d="M9 8l13 7q10-2 20 0l13-7v34c0 10-9 16-23 16S9 52 9 42z" fill={raised} />
      <path d="M24 54l2 1.5 2-1.5M36 54l2 1.5 2-1.5" fill="none" stroke={metal.shade} />
      <path d="M32 26a12 12 0 10-8 20.5q2 4 8 4t8-4A12 12 0 1032 26z" fill={SCREEN} />
      <path d="M29 36.5h6L32 41z" fill="#ffb347" stroke="none" />
    </>
  )
}

/** A fox with a bolt of lightning for an aerial. */
function Sparkbot({ metal, raised, sunk }: Paint): JSX.Element {
  return (
    <>
      <path d="M35 1l-8 10h4.5L30 20l8-11h-4.5z" fill="#fff7c2" />
      <path d="M18 62q1-10 14-10t14 10z" fill={sunk} />
      <path d="M9 30L7 5l17 13q8-2 16 0L57 5l-2 25 7 11-7 2q-6 13-23 13T9 43l-7-2z" fill={raised} />
      <path d="M11.5 13l7.5 6-6.5 5zM52.5 13L45 19l6.5 5z" fill={metal.edge} stroke="none" />
      <path d="M13 33q0-7 8-7h22q8 0 8 7 0 18-19 18T13 33z" fill={SCREEN} />
      <circle cx="8.5" cy="38.5" r="1.2" fill={metal.edge} stroke="none" />
      <circle cx="55.5" cy="38.5" r="1.2" fill={metal.edge} stroke="none" />
    </>
  )
}

/** A floating jellyfish of crystal. */
function Prismbot({ metal, raised, sunk }: Paint): JSX.Element {
  return (
    <>
      <path
        d="M15 49l-3 6 3 6 4-6zM26 51l-3 6 3 6 3-6zM38 51l-3 6 3 6 3-6zM49 49l-4 6 4 6 3-6z"
        fill={sunk}
      />
      <path d="M32 1l4 5-4 5-4-5z" fill="#ff9cec" />
      <path d="M19 12h26l15 16-5 19-9 6H18l-9-6-5-19z" fill={raised} />
      <path
        d="M19 12l3 13 10-13 10 13 3-13 12 13H7z"
        fill={metal.light}
        stroke="none"
        opacity="0.6"
      />
      <path d="M17 25h30l5 6-3 14-6 4.5H21L15 45l-3-14z" fill={SCREEN} />
    </>
  )
}

const CREATURES: Readonly<Record<Medal, Creature>> = {
  bronze: { glow: '#9dffc8', Body: Clinkbot },
  silver: { glow: '#8fd6ff', Body: Peekbot },
  gold: { glow: '#ffe27a', Body: Sparkbot },
  diamond: { glow: '#ff9cec', Body: Prismbot },
}

/** The strokes of the eyes, and of the mouth. */
const FACES: Readonly<Record<Mood, readonly [eyes: string, width: number, mouth: string]>> = {
  calm: ['M24 33v3M40 33v3', 5.5, 'M29 43.5q3 2 6 0'],
  pleased: ['M20 36q4-7 8 0M36 36q4-7 8 0', 3, 'M27.5 42.5q4.5 6.5 9 0z'],
  worried: [
    'M24 36v.1M40 36v.1',
    5,
    'M27 45q1.7-2.5 3.3 0t3.4 0 3.3 0M20.5 31.5l6-2.5M43.5 31.5l-6-2.5',
  ],
  amazed: [
    'M24 37.5a3.6 3.6 0 10-.01 0M40 37.5a3.6 3.6 0 10-.01 0',
    2.4,
    'M32 47a2.4 2.8 0 10-.01 0',
  ],
  keen: ['M24.5 35v1M39.5 35v1', 5, 'M28 44q5 2.5 8.5-1.5M20 29.5l7.5 2.5M44 29.5l-7.5 2.5'],
  beaten: ['M20 33q4 5 8 0M36 33q4 5 8 0', 3, 'M28 43q4 3.5 8 0'],
}

interface Props {
  readonly bot: Medal
  readonly mood?: Mood
  /** Its name stands beside it in words, so a screen reader skips the picture. */
  readonly silent?: boolean
}

/** Twice as high as the text around it, unless CSS gives `.bot-face` a `font-size`. */
export function BotFace({ bot, mood = 'calm', silent }: Props): JSX.Element {
  const id = useId()
  const metal = METALS[bot]
  const { glow, Body } = CREATURES[bot]
  const [eyes, width, mouth] = FACES[mood]
  return (
    <svg
      class={`bot-face ${mood}`}
      viewBox="0 0 64 64"
      stroke-linejoin="round"
      stroke-linecap="round"
      role={silent ? undefined : 'img'}
      aria-label={silent ? undefined : t().medals.aBot(BOT_NAMES[bot])}
      aria-hidden={silent}
    >
      <Sheen id={id} metal={metal} />
      <g stroke={metal.edge} stroke-width="1.4">
        <Body metal={metal} raised={`url(#${id})`} sunk={`url(#${id}-sunk)`} />
      </g>
      <g fill="none" stroke={glow}>
        <path d={eyes} stroke-width={width} />
        <path d={mouth} stroke-width="1.8" />
      </g>
    </svg>
  )
}

/** A bot's name, with the tag that no player's name can have. */
export function BotName({ bot }: { bot: Medal }): JSX.Element {
  return (
    <span class="bot-name">
      {BOT_NAMES[bot]} <span class="tag">{t().medals.bot}</span>
    </span>
  )
}
