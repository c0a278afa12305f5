import { LEVEL_BOTS, type LevelBot } from 'gemfall-core/internal/engine'
import { LEVELS_IN_REGION, REGIONS } from 'gemfall-core/internal/journey'

type Wins = Readonly<Record<LevelBot, number>>

const [LEFT, TOP, STEP, HEIGHT] = [48, 44, 14, 280]
const LINES: Readonly<Record<LevelBot, string>> = {
  random: 'stroke="#8a8a8a" stroke-dasharray="4 3" stroke-width="1.5"',
  casual: 'stroke="#c2410c" stroke-width="2.5"',
  engine: 'stroke="#1d4ed8" stroke-width="1.5"',
}

const xOf = (index: number): number => LEFT + STEP * (index + 0.5)
const yOf = (share: number): number => Math.round(10 * (TOP + HEIGHT * (1 - share))) / 10
const label = (x: number, y: number, text: string, anchor = 'middle'): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`

/** The share of tries that each bot wins, level by level. */
export function chartOf(levels: readonly Wins[]): string {
  const [right, bottom] = [LEFT + STEP * levels.length, TOP + HEIGHT]
  const band = STEP * LEVELS_IN_REGION
  const regions = REGIONS.flatMap((brings, region) => [
    `<rect x="${LEFT + region * band}" y="${TOP}" width="${band}" height="${HEIGHT}" fill="${region % 2 ? '#f1f1f4' : '#fafafc'}"/>`,
    label(LEFT + (region + 0.5) * band, bottom + 36, `${region + 1}: ${brings}`),
  ])
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    `<path d="M${LEFT} ${yOf(share)}H${right}" stroke="#d4d4d8"/>`,
    label(LEFT - 6, yOf(share) + 4, `${100 * share}%`, 'end'),
  ])
  const numbers = [...levels.keys()]
    .filter((index) => index === 0 || index % 5 === 4)
    .map((index) => label(xOf(index), bottom + 16, String(index + 1)))
  const lines = LEVEL_BOTS.flatMap((bot, place) => {
    const points = levels.map((wins, index) => `${xOf(index)},${yOf(wins[bot])}`).join(' ')
    const key = right - 90 * (place + 1)
    return [
      `<polyline points="${points}" fill="none" stroke-linejoin="round" ${LINES[bot]}/>`,
      `<path d="M${key} 22h26" ${LINES[bot]}/>`,
      label(key + 32, 26, bot, 'start'),
    ]
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${right + 16} ${bottom + 48}" font-family="sans-serif" font-size="13" fill="#27272a">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    label(LEFT, 26, 'Tries won, by level', 'start'),
    ...regions,
    ...grid,
    ...numbers,
    ...lines,
    '</svg>\n',
  ].join('\n')
}
