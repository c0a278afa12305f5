// What the characters' faces have in common. All is drawn in a box of 64 by 64, looking straight out.
import type { ComponentChildren, JSX } from 'preact'

export type Mood = 'calm' | 'thinking' | 'pleased' | 'dismayed'
export type ByMood<T> = Readonly<Record<Mood, T>>

export const INK = '#1b1440'

/** Its children, and their mirror image. */
export function Both({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  )
}

interface EyesProps {
  readonly mood: Mood
  readonly y: number
  /** Of each from the middle. */
  readonly apart: number
  readonly size: number
  /** Of the brows and of shut eyes, which must show on the skin. */
  readonly line?: string
  /** The colour of heavy lids, if it has them. */
  readonly lids?: string
}

/** Where a pupil lies and how large it is, in an eye whose radius is 4. */
const PUPILS = { calm: [0, 0.3, 3.1], thinking: [1.3, -1.4, 2.3], dismayed: [0, 0.2, 2] } as const

/** The left and the right. */
const BROWS: ByMood<readonly [string, string]> = {
  calm: ['', ''],
  thinking: ['M-3 -6.2h6', 'M-3 -7.2q3-2.4 6 0'],
  pleased: ['', ''],
  dismayed: ['M-4 -5.6q3.5-.2 6-2.6', 'M4 -5.6q-3.5-.2-6-2.6'],
}

function OpenEye({ mood, lids }: { mood: keyof typeof PUPILS; lids?: string }): JSX.Element {
  const [x, y, r] = PUPILS[mood]
  const isHeavy = lids !== undefined && mood === 'calm'
  return (
    <>
      <ellipse rx="4" ry="4.5" fill="#fff" stroke-width="0.9" />
      <g stroke="none" transform={`translate(${x} ${isHeavy ? 1.2 : y})`}>
        <circle r={r} fill={INK} />
        <circle cx={-r / 3} cy={-r / 2.6} r={r / 2.8} fill="#fff" />
      </g>
      {isHeavy && <path d="M-4-.4a4 4.2 0 018 0z" fill={lids} stroke-width="0.9" />}
    </>
  )
}

export function Eyes({ mood, y, apart, size, line = INK, lids }: EyesProps): JSX.Element {
  return (
    <g>
      {BROWS[mood].map((brow, right) => (
        <g
          key={right}
          transform={`translate(${32 + (right ? apart : -apart)} ${y}) scale(${size / 4})`}
        >
          {mood === 'pleased' ? (
            <path d="M-3.6 1.6q3.6-6 7.2 0" stroke={line} stroke-width="2.2" />
          ) : (
            <OpenEye mood={mood} lids={lids} />
          )}
          <path d={brow} stroke={line} stroke-width="1.4" />
        </g>
      ))}
    </g>
  )
}

const MOUTHS: ByMood<string> = {
  calm: 'M-4 0q4 4 8 0',
  thinking: 'M-1.5 1.8q2.5-1.6 5-1.2',
  pleased: 'M-5-.5q5 1.4 10 0Q4.5 6.5 0 6.5T-5-.5z',
  dismayed: 'M-3.4 3.8Q-3-.4 0-.4t3.4 4.2Q0 2.6-3.4 3.8z',
}

export function Mouth({
  mood,
  y,
  size = 1,
}: {
  mood: Mood
  y: number
  size?: number
}): JSX.Element {
  const isOpen = mood === 'pleased' || mood === 'dismayed'
  return (
    <g transform={`translate(32 ${y}) scale(${size})`}>
      <path d={MOUTHS[mood]} fill={isOpen ? '#5c1638' : 'none'} />
      {mood === 'pleased' && <ellipse cy="4.4" rx="2.5" ry="1.5" fill="#ff8aa5" stroke="none" />}
    </g>
  )
}

export function Cheeks({ y, apart }: { y: number; apart: number }): JSX.Element {
  return (
    <Both>
      <ellipse cx={32 - apart} cy={y} rx="3.2" ry="2" fill="#ff7d9e" stroke="none" opacity="0.65" />
    </Both>
  )
}

/** A cut gem about 10 wide, placed by `at`. */
export function Jewel({ at, fill }: { at: string; fill: string }): JSX.Element {
  return (
    <g transform={at}>
      <path d="M-3-4h6l2.5 3.2L0 5.2l-5.5-6z" fill={fill} stroke-width="1.1" />
      <path d="M-2.7-3.4h3L-1.8-.8h-3z" fill="#fff" stroke="none" opacity="0.7" />
    </g>
  )
}

/** A star of four points, about 10 wide. */
export function Spark({ at, fill = '#ffe27a' }: { at: string; fill?: string }): JSX.Element {
  return (
    <path
      transform={at}
      d="M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5z"
      fill={fill}
      stroke-width="0.8"
    />
  )
}

/** Beside the head, so that a mood shows on a small face, and on a person's. */
export function Sign({ mood }: { mood: Mood }): JSX.Element | null {
  if (mood === 'calm') return null
  if (mood === 'pleased')
    return (
      <g>
        <Spark at="translate(58 14) scale(1.15)" />
        <Spark at="translate(5 22) scale(0.8)" />
      </g>
    )
  return mood === 'dismayed' ? (
    <path d="M57 15q4.5 6 4.5 8.5a4.5 4.5 0 01-9 0q0-2.5 4.5-8.5z" fill="#9fe6ff" />
  ) : (
    <g fill="#fff" stroke-width="0.9">
      <circle cx="54" cy="21" r="1.8" />
      <circle cx="58" cy="15.5" r="2.5" />
      <circle cx="59.5" cy="7" r="3.7" />
    </g>
  )
}
