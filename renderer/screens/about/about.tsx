import type { JSX } from 'preact'
import { COLOURS, SPECIALS } from 'gemfall-core/internal/board'
import { MODE_IDS, PAIRS, type Pair } from 'gemfall-core/internal/rules'
import { GemPicture } from '../../board/mini-board.tsx'
import { ModePicture } from '../../board/mode-pictures.tsx'
import { SpecialPicture, SpecialRecipe } from '../../board/special-pictures.tsx'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import './about.css'

/** Which cells of a 7×7 board, counted from its middle, each pair might clear. */
const REACH: Record<Pair, (x: number, y: number) => boolean> = {
  'line+line': (x, y) => x === 0 || y === 0,
  'line+bomb': (x, y) => Math.abs(x) <= 1 || Math.abs(y) <= 1,
  'line+wild': (x, y) => [-2, 0, 3].includes(x) || [-3, 0, 2].includes(y),
  'bomb+bomb': (x, y) => Math.abs(x) <= 2 && Math.abs(y) <= 2,
  'bomb+wild': (x, y) =>
    [
      [-2, -2],
      [2, -1],
      [-1, 2],
    ].some(([a = 0, b = 0]) => Math.abs(x - a) <= 1 && Math.abs(y - b) <= 1),
  'wild+wild': () => true,
}

function Reach({ pair }: { pair: Pair }): JSX.Element {
  return (
    <svg class="reach" viewBox="0 0 7 7" aria-hidden="true">
      {Array.from({ length: 49 }, (_, i) => {
        const [x, y] = [i % 7, Math.floor(i / 7)]
        return (
          <rect
            key={i}
            x={x + 0.08}
            y={y + 0.08}
            width={0.84}
            height={0.84}
            rx={0.2}
            class={REACH[pair](x - 3, y - 3) ? 'hit' : undefined}
          />
        )
      })}
    </svg>
  )
}

function PairCard({ pair }: { pair: Pair }): JSX.Element {
  const { about } = t()
  const specials = pair.split('+').flatMap((name) => SPECIALS.filter((special) => special === name))
  return (
    <li class="card pair">
      <span
        class="pair-gems"
        role="img"
        aria-label={specials.map((special) => about.special[special].title).join(' + ')}
      >
        {specials.map((special, i) => (
          <SpecialPicture key={i} special={special} />
        ))}
      </span>
      <Reach pair={pair} />
      <p>{about.pair[pair]}</p>
    </li>
  )
}

export function About(): JSX.Element {
  const { about, menu, modes, board } = t()
  return (
    <Page title={menu.about} class="about" tools={<p>Gemfall · {about.version(APP_VERSION)}</p>}>
      <p class="intro">{about.intro}</p>
      <ul>
        {MODE_IDS.map((mode) => (
          <li key={mode} class="card">
            <span class="mode-picture">
              <ModePicture mode={mode} />
            </span>
            <h2>{modes[mode].title}</h2>
            <p>{modes[mode].about}</p>
          </li>
        ))}
      </ul>
      <h2>{about.gems}</h2>
      <ol class="card gems">
        {COLOURS.map((colour) => (
          <li key={colour}>
            <GemPicture colour={colour} special={null} />
            {board.colours[colour]}
          </li>
        ))}
      </ol>
      <h2>{about.specials}</h2>
      <ul>
        {SPECIALS.map((special) => (
          <li key={special} class="card special">
            <span class="recipe">
              <SpecialRecipe special={special} />
              <Icon name="next" />
              <SpecialPicture special={special} />
            </span>
            <h3>{about.special[special].title}</h3>
            <p>{about.special[special].text}</p>
          </li>
        ))}
      </ul>
      <h2>{about.pairs}</h2>
      <ul>
        {PAIRS.map((pair) => (
          <PairCard key={pair} pair={pair} />
        ))}
      </ul>
    </Page>
  )
}
