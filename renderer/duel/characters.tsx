import type { JSX } from 'preact'
import type { DuelBot } from 'gemfall-core/internal/game'
import {
  Both,
  type ByMood,
  Cheeks,
  Eyes,
  INK,
  Jewel,
  type Mood,
  Mouth,
  Spark,
} from './features.tsx'

interface Props {
  readonly mood: Mood
}

const SPROUT_TILT: ByMood<number> = { calm: 0, thinking: -22, pleased: 8, dismayed: -68 }

/** A pebble with a sprout, which wilts. */
function Pip({ mood }: Props): JSX.Element {
  return (
    <>
      <path d="M0 54q32-9 64 0v10H0z" fill="#5cc98a" />
      <g transform={`rotate(${SPROUT_TILT[mood]} 32 21)`}>
        <path d="M32 22q-1-6 .5-10" stroke-width="2" />
        <path d="M32.5 13Q33 3 44 4q0 10-11.5 9z" fill="#58d66b" />
        <path d="M32 15q-9 1-10-7 9-1 10 7z" fill="#9bec72" />
      </g>
      <path d="M9 44c0-14 10-24 24-24s22 11 22 23c0 11-10 14-23 14S9 54 9 44z" fill="#c3c6de" />
      <path d="M10 47q20 11 44-1c-2 8-10 10.3-22 10.3S12 54 10 47z" fill="#9fa2c6" stroke="none" />
      <path d="M17 31q3-5 9-7" stroke="#fff" stroke-width="2" opacity="0.8" />
      <path d="M43 26.5h.1M47 30h.1M42.5 30h.1" stroke="#8f92ba" stroke-width="1.7" />
      <Cheeks y={45} apart={15} />
      <Eyes mood={mood} y={38.5} apart={8.5} size={4.6} />
      <Mouth mood={mood} y={46} />
      {mood === 'calm' && <path d="M31 48v2.4h2.6v-2.5z" fill="#fff" stroke-width="0.8" />}
    </>
  )
}

const RUBY_AT: ByMood<string> = {
  calm: 'translate(49 44) rotate(24) scale(1.25)',
  thinking: 'translate(49 44) rotate(-6) scale(1.25)',
  pleased: 'translate(51 40) rotate(20) scale(1.3)',
  dismayed: 'translate(38 55) rotate(125)',
}

/** A magpie with a ruby in her beak, until she gapes. */
function Garnet({ mood }: Props): JSX.Element {
  const gapes = mood === 'pleased' || mood === 'dismayed'
  return (
    <>
      <path d="M7 64q0-18 13-21h21q13 3 14 21z" fill="#2f7fe0" />
      <path d="M11 57l7-6M13 62l6-5" stroke="#6ff0dc" />
      <path d="M19 64q-2-14 4-20h16q6 6 4 20z" fill="#fff" />
      <g transform={mood === 'dismayed' ? 'rotate(-24 28 18)' : undefined}>
        <path d="M33 14Q33 3 24 1q2 4 1 6-4-4-10-2 4 2 5 5-4-1-8 2 6 1 9 6z" fill="#2f7fe0" />
      </g>
      <path
        d="M11 30c0-11 8-18 19-18s19 7 19 18q0 12-9 17l-4-1.5-5 4.5-5-4-4 1.5Q11 43 11 30z"
        fill="#2c2c58"
      />
      <path d="M16 23q3-6 10-7.5" stroke="#62d6f0" stroke-width="1.8" />
      <g transform="translate(-1)">
        <Eyes mood={mood} y={28.5} apart={7.5} size={4.5} line="#dfe6ff" />
      </g>
      {mood !== 'pleased' && (
        <path d="M19.3 26l-2.6-1.6M42.7 26l2.6-1.6" stroke="#dfe6ff" stroke-width="1.1" />
      )}
      <path
        d={gapes ? 'M28 38l17-1-4 5 6 6q-15 1-19-10z' : 'M28 38l22 5.5q-15 4-22-5.5z'}
        fill="#f08c2e"
      />
      <Jewel at={RUBY_AT[mood]} fill="#ff3355" />
      <path
        d={gapes ? 'M28 38q1-6 8-5.5t14 2Q40 40 28 38z' : 'M28 38q2-6 9-4.5T52 41q-13 1-24-3z'}
        fill="#ffc247"
      />
    </>
  )
}

/** A mole in a miner's helmet, just up from its hill. */
function Mole({ mood }: Props): JSX.Element {
  return (
    <>
      <path d="M11 60V35a21 21 0 0142 0v25z" fill="#80675f" />
      <ellipse cx="32" cy="43" rx="11" ry="8.5" fill="#c9ada0" stroke="none" />
      <g
        transform={
          mood === 'dismayed'
            ? 'rotate(-13 32 30)'
            : mood === 'pleased'
              ? 'translate(0 -2.5)'
              : undefined
        }
      >
        <path d="M12 23c1-11 9-16 20-16s19 5 20 16z" fill="#ffc933" />
        <rect x="8" y="21" width="48" height="4.5" rx="2.2" fill="#f2a516" />
        <circle cx="32" cy="14" r="6" fill="#e9ecff" />
        <circle
          cx="32"
          cy="14"
          r="3.6"
          fill={mood === 'dismayed' ? '#8b8fb3' : '#fff6a8'}
          stroke-width="0.9"
        />
      </g>
      <Both>
        <circle cx="23" cy="33" r="5.8" fill="#e6f6ff" />
        <path d="M17.2 32.5L11.5 31" />
      </Both>
      <Eyes mood={mood} y={33.2} apart={9} size={3.1} />
      <Mouth mood={mood} y={45} size={0.85} />
      {mood === 'calm' && <path d="M30 46.6v3h4v-3zM32 47v2.5" fill="#fff" stroke-width="0.8" />}
      <ellipse cx="32" cy="39.5" rx="5" ry="3.7" fill="#ff8fae" />
      <path d="M29.8 38.3h1.6" stroke="#fff" />
      <path d="M0 56q6-5 12-2 6-3 12 0 8-2 16 0 6-3 12 0 6-3 12 2v8H0z" fill="#a8683a" />
      <path d="M27 59h.1M35 58h.1M39 60.5h.1" stroke="#6e3f22" stroke-width="2" />
      <Both>
        <g transform={mood === 'pleased' ? 'rotate(170 13.5 48)' : undefined}>
          <path d="M10 52l.5 5.5 2.5-3 2 4 2-4 2.5 3L20 52z" fill="#fff" stroke-width="1" />
          <path d="M9.5 52.5a5.5 5.5 0 0111 0q-5.5 2.5-11 0z" fill="#ffb0c4" />
        </g>
      </Both>
    </>
  )
}

const BALANCED_AT: ByMood<string> = {
  calm: 'translate(32 8.5) scale(1.15)',
  thinking: 'translate(29 8.5) rotate(-20) scale(1.15)',
  pleased: 'translate(32 5) rotate(12) scale(1.15)',
  dismayed: 'translate(12 10) rotate(-70) scale(1.15)',
}

/** An otter in a stream, who balances a sapphire. */
function Cascade({ mood }: Props): JSX.Element {
  return (
    <>
      <path d="M17 64V42h30v22z" fill="#b8743f" />
      <path d="M24 64V46h16v18z" fill="#ffe9c9" stroke="none" />
      <Both>
        <circle cx="13" cy="22" r="4.5" fill="#b8743f" />
        <circle cx="13.3" cy="22.3" r="1.9" fill="#6e3f22" stroke="none" />
      </Both>
      <path d="M9 35c0-13 9-20.5 23-20.5S55 22 55 35c0 10-10 15-23 15S9 45 9 35z" fill="#c9844a" />
      <path
        d="M10 38q7-5 14-3.5 8-5 16 0Q47 33 54 38c-2 8-11 11.3-22 11.3S12 46 10 38z"
        fill="#ffe9c9"
        stroke="none"
      />
      <Eyes mood={mood} y={28.5} apart={10.5} size={3.9} />
      {mood === 'calm' ? (
        <path d="M32 37v2.5M25.5 40q3.5 4 6.5-.5 3 4.5 6.5.5" />
      ) : (
        <Mouth mood={mood} y={40.5} size={0.95} />
      )}
      <path d="M27.5 34q4.5-2.5 9 0-1 4-4.5 4t-4.5-4z" fill={INK} />
      <Both>
        <path d="M19 38.5L5 37M19 41L6 43.5" stroke-width="0.9" />
      </Both>
      <path d="M0 54q5-5 10.5-1t11 0 10.5 0 10.5 0 11 0T64 54v10H0z" fill="#2f9bf0" />
      <path d="M20 59q3 1.5 6 0M37 59q3 1.5 6 0" stroke="#d6f4ff" />
      <Jewel at={BALANCED_AT[mood]} fill="#3d8bff" />
      {mood === 'pleased' && (
        <>
          <Jewel at="translate(19 8) rotate(-25) scale(0.8)" fill="#3ddc84" />
          <Jewel at="translate(45 8) rotate(30) scale(0.8)" fill="#ffd23d" />
        </>
      )}
    </>
  )
}

const SPARK_SIZE: ByMood<number> = { calm: 1, thinking: 0.75, pleased: 1.35, dismayed: 0 }

/** A firefly in goggles, whose feelers are fuses. */
function Fuse({ mood }: Props): JSX.Element {
  const isOut = mood === 'dismayed'
  return (
    <>
      {!isOut && <circle cx="32" cy="52" r="19" fill="#fff27a" stroke="none" opacity="0.35" />}
      <Both>
        <path d="M22 46Q4 48 3 33q13-3 19 13z" fill="#d9f4ff" />
        <path d="M22 47q-8 10-15 3 5-6 15-3z" fill="#aee0ff" />
        <path
          d={isOut ? 'M25 17q-6-9-13-1' : 'M26 17q1-8-7-10'}
          stroke="#ffe9c9"
          stroke-width="2"
        />
        {isOut ? (
          <circle cx="11" cy="17" r="2.2" fill="#8b8fb3" stroke-width="0.9" />
        ) : (
          <Spark at={`translate(18 6.5) scale(${SPARK_SIZE[mood]})`} fill="#ffd23d" />
        )}
      </Both>
      <circle cx="32" cy="50.5" r="11" fill={isOut ? '#a5a77e' : '#fff35c'} />
      <path d="M23 54q9 5 18 0" stroke="#e0a81c" />
      <ellipse cx="32" cy="32" rx="18.5" ry="16.5" fill="#ff8a47" />
      <path d="M15.5 24q16.5-7 33 0" stroke="#6e3f22" stroke-width="3" />
      <Both>
        <circle cx="26.5" cy="19.5" r="4.6" fill="#e8b84a" />
        <circle cx="26.5" cy="19.5" r="2.6" fill="#8ff0ff" stroke-width="0.8" />
      </Both>
      <Eyes mood={mood} y={33} apart={7.5} size={4.2} />
      <Mouth mood={mood} y={40} size={0.9} />
    </>
  )
}

/** How far the lid is raised. */
const GAPE: ByMood<number> = { calm: 0, thinking: 2, pleased: 6, dismayed: 4 }

/** A clam, who shows no more of its pearl than it must. */
function Clam({ mood }: Props): JSX.Element {
  const gape = GAPE[mood]
  return (
    <>
      <path d="M0 55q32-7 64 0v9H0z" fill="#ffe0a3" />
      <rect x="9" y={26 - gape} width="46" height={22 + gape} rx="9" fill="#47205e" />
      <Eyes
        mood={mood}
        y={36.5 - gape * 0.8}
        apart={9.5}
        size={4.6}
        line="#ffd9ee"
        lids="#e58fc4"
      />
      <circle cx="32" cy={44.5 - gape * 0.6} r={4.2 + gape / 5} fill="#dfe0ff" stroke-width="0.9" />
      <circle cx="30.8" cy={43 - gape * 0.6} r="1.8" fill="#fff" stroke="none" />
      <path
        d="M5 42q4 4 9 2 4 4 9 1.5 4.5 3.5 9 1 4.5 2.5 9-1 5 2.5 9-1.5 5 2 9-2c-2 11-13 16-27 16S7 53 5 42z"
        fill="#d98fd6"
      />
      <path
        d="M14.5 45.5l5 8M23.5 47.5l2.5 8M32 48.5v8M40.5 47.5l-2.5 8M49.5 45.5l-5 8"
        stroke="#a35cb0"
        stroke-width="1.1"
      />
      <g transform={`translate(0 ${-gape}) rotate(${mood === 'thinking' ? -6 : 0} 32 30)`}>
        <path d="M24 14l-1-6q9-3 18 0l-1 6z" fill="#d98fd6" />
        <path
          d="M4 32C6 19 18 11 32 11s26 8 28 21q-5 2-9-2-5 3.5-10-.5-4.5 3-9 0-4.5 3-9 0-5 4-10 .5-4 4-9 2z"
          fill="#f7bfe8"
        />
        <path
          d="M13 29q3-9 12-15M23 28q1-8 5.5-14M32 28V14M41 28q-1-8-5.5-14M51 29q-3-9-12-15"
          stroke="#c97cc6"
          stroke-width="1.1"
        />
      </g>
    </>
  )
}

const EAR_TILT: ByMood<number> = { calm: 0, thinking: 9, pleased: -4, dismayed: -26 }

/** A bat in a high collar, who is all ears. */
function Vesper({ mood }: Props): JSX.Element {
  return (
    <>
      <path d="M33 5a6 6 0 104.5 9.5A6.5 6.5 0 0133 5z" fill="#fff3b8" stroke="none" />
      <Both>
        <path d="M32 64H12Q11 52 1 41q7 2 10-2 4 6 21 8z" fill="#4b2f96" />
        <path d="M28 58Q16 54 9 44l17 4z" fill="#e0457b" stroke="none" />
        <g transform={`rotate(${EAR_TILT[mood]} 21 28)`}>
          <path d="M15 33Q4 20 8 2q16 5 21 21z" fill="#9a7be8" />
          <path d="M17 27Q10 19 11.5 8q9 5 12 15z" fill="#ffb3d9" stroke="none" />
        </g>
      </Both>
      <path
        d="M12 37q0-14 15-17l2-3 2.5 2.5L35 17l1.5 3Q52 23 52 37l3 4-4.5 1Q46 53 32 53T13.5 42L9 41z"
        fill="#9a7be8"
      />
      <ellipse cx="32" cy="44" rx="10.5" ry="7.3" fill="#d6c6ff" stroke="none" />
      <Eyes mood={mood} y={34} apart={8.5} size={4.5} lids="#6c4cc4" />
      <path d="M29.5 40q2.5-2 5 0L32 42.2z" fill="#e0457b" stroke-width="0.9" />
      <Mouth mood={mood} y={44.5} size={1.05} />
      {(mood === 'calm' || mood === 'pleased') && (
        <Both>
          <path
            transform={mood === 'calm' ? undefined : 'translate(0 -1)'}
            d="M28.2 45.2l1 3.6 1.7-2.5z"
            fill="#fff"
            stroke-width="0.7"
          />
        </Both>
      )}
      <Jewel at="translate(32 57) scale(0.7)" fill="#6ee7ff" />
    </>
  )
}

const DRAGON: ByMood<{ readonly eye: string; readonly brow: number; readonly mouth: string }> = {
  calm: { eye: 'M18 28.5l10 1.5q-1 4-5 3.5t-5-5z', brow: 0, mouth: 'M23 47.5q9 3 18 0' },
  thinking: { eye: 'M18 29.5l10 1.5q-2 2-5 1.8t-5-3.3z', brow: 9, mouth: 'M25 48.5l14-1' },
  pleased: { eye: 'M17.5 33q5.5-10 11 0-5.5-3-11 0z', brow: -8, mouth: 'M22 45.5q10 8 20 0' },
  dismayed: {
    eye: 'M18.5 31a4.6 4.6 0 119.2 0 4.6 4.2 0 01-9.2 0z',
    brow: -24,
    mouth: 'M26 49.5q6-4 12 0',
  },
}

/** An old dragon of black glass, with white brows and a beard. */
function Obsidian({ mood }: Props): JSX.Element {
  const { eye, brow, mouth } = DRAGON[mood]
  return (
    <>
      <path d="M12 64l7-24h26l7 24z" fill="#262045" />
      <Both>
        <path d="M18 21Q6 15 9 1q4 10 16 13z" fill="#ffe9b8" />
        <path d="M11 12.5l4-3M15 17.5l4.5-5" stroke="#c79a4e" stroke-width="1" />
        <path d="M15 24L2 23l5 6-5 5 7 1-2 6 10-3z" fill="#7a4fd6" />
      </Both>
      <path d="M28 14l4-9 4 9z" fill="#7a4fd6" />
      <path d="M23 50q1 8 5 8l4 5 4-5q4 0 5-8z" fill="#f3f0ff" />
      <path d="M22 13h20l9 11-1 14-7 12-11 3-11-3-7-12-1-14z" fill="#37305f" />
      <path d="M22.5 14h9L27 23l-12.5 1z" fill="#554c8c" stroke="none" />
      <path d="M32 14l5 9-5 12-5-12z" fill="#463e78" stroke="none" />
      <path d="M25 36h14l6 6-2 8-11 3-11-3-2-8z" fill="#7168ad" />
      <Both>
        <path d={eye} fill="#ffc23d" stroke-width="0.8" />
        {mood !== 'pleased' && <path d="M23.3 29.7v2.8" stroke-width="1.7" />}
        <path
          transform={`rotate(${brow} 20 25)`}
          d="M29.5 28q-3-6-10-5.5L11 20q1 4 4 5l-3 2q8-2 17.5 1z"
          fill="#f3f0ff"
          stroke-width="0.9"
        />
        <path d="M26.5 40.5l2 1.5" stroke-width="2.2" />
        <path
          transform={mood === 'dismayed' ? 'translate(3 .8)' : undefined}
          d="M23.5 47.8l1.3 4 2.2-3.3z"
          fill="#fff"
          stroke-width="0.7"
        />
        <path d="M20 44q-9 0-8 8" stroke="#f3f0ff" />
      </Both>
      <path d={mouth} />
      {mood === 'dismayed' && (
        <path
          d="M42 42a3 3 0 014-3.5 3.5 3.5 0 016.5 1.5 2.7 2.7 0 01-1.5 5h-6.5a2.5 2.5 0 01-2.5-3z"
          fill="#d9d6ee"
          stroke-width="0.8"
        />
      )}
    </>
  )
}

/** The yardstick, who is met only in a replay: a sack of gems. */
function Greedy({ mood }: Props): JSX.Element {
  return (
    <>
      <Jewel at="translate(32 10)" fill="#3ddc84" />
      <path d="M26 21l-6-9q12 4 24 0l-6 9q15 8 15 22T32 57 11 43t15-22z" fill="#dcb27a" />
      <path d="M25 21h14" stroke-width="2.5" />
      <Eyes mood={mood} y={37} apart={8} size={4.2} />
      <Mouth mood={mood} y={45} />
    </>
  )
}

interface Character {
  /** The colour of the disc behind it. */
  readonly ground: string
  readonly Portrait: (props: Props) => JSX.Element
}

export const CHARACTERS: Readonly<Record<DuelBot, Character>> = {
  1: { ground: '#c9f5d9', Portrait: Pip },
  2: { ground: '#ffb8c6', Portrait: Garnet },
  3: { ground: '#d3eb9a', Portrait: Mole },
  4: { ground: '#b3ecff', Portrait: Cascade },
  5: { ground: '#1f6b5c', Portrait: Fuse },
  6: { ground: '#4fd0cf', Portrait: Clam },
  7: { ground: '#6f9bf0', Portrait: Vesper },
  8: { ground: '#f2683c', Portrait: Obsidian },
  greedy: { ground: '#fff0a0', Portrait: Greedy },
}
