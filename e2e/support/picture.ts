import { type Page, expect } from '@playwright/test'
import { COLOURS, COLOUR_NAMES } from 'gemfall-core/internal/board'
import { tone } from '../../renderer/board/art/palette.ts'
import { grid } from './play.ts'

/** What the canvas shows where the grid has a cell. */
interface Patch {
  readonly name: string
  readonly selected: boolean
  /** The share of the cell that is drawn on. */
  readonly cover: number
  /** From the middle of the cell to the middle of what is drawn, in cells. */
  readonly offset: number
  /** The mean colour of the middle. */
  readonly heart: readonly number[]
  /** Mean red, green and blue of each of 4×4 parts. */
  readonly parts: readonly number[]
  /** A gem leaves its corners bare, and the light on a group does not. */
  readonly lit: boolean
}

const OFF_CENTRE = 0.14
const UNLIKE = 14

export const canvas = (page: Page) => page.locator('[role="grid"]').locator('..').locator('canvas')

/** Hides the cursor and the captions that lie over the canvas, or shows them again. */
function isolateCanvas(page: Page, on: boolean) {
  return page.locator('[role="grid"]').evaluate((twin, alone) => {
    const overlay = twin.parentElement!.nextElementSibling as HTMLElement
    for (const { style } of [twin, overlay]) style.opacity = alone ? '0' : ''
  }, on)
}

/** From a screenshot, since a WebGL canvas cannot be read back once it has been shown. */
async function readPicture(page: Page): Promise<Patch[]> {
  await canvas(page).waitFor()
  await isolateCanvas(page, true)
  const shot = await page.screenshot({ type: 'jpeg', quality: 95, caret: 'initial' })
  await isolateCanvas(page, false)
  return grid(page).evaluate(async (element, base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
    const bitmap = await createImageBitmap(new Blob([bytes]))
    const ctx = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!
    ctx.drawImage(bitmap, 0, 0)
    const { data, width } = ctx.getImageData(0, 0, bitmap.width, bitmap.height)
    const scale = width / innerWidth
    const STEPS = 24
    const aboveTray = ([red, green, blue]: number[]) => Math.max(red - 27, green - 27, blue - 53)

    return Array.from(element.querySelectorAll('[role="gridcell"]'), (cell) => {
      const box = cell.getBoundingClientRect()
      const points = Array.from({ length: STEPS ** 2 }, (_, i) => {
        const x = 0.8 * (((i % STEPS) + 0.5) / STEPS - 0.5)
        const y = 0.8 * ((Math.floor(i / STEPS) + 0.5) / STEPS - 0.5)
        const left = Math.floor((box.left + (x + 0.5) * box.width) * scale)
        const at = 4 * (Math.floor((box.top + (y + 0.5) * box.height) * scale) * width + left)
        return { x, y, rgb: [data[at], data[at + 1], data[at + 2]] }
      })
      const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / (values.length || 1)
      const colour = (some: typeof points) => [0, 1, 2].map((i) => mean(some.map((p) => p.rgb[i])))
      const drawn = points.filter(({ rgb }) => aboveTray(rgb) > 30)
      const part = (value: number) => Math.floor((value + 0.4) / 0.2)
      const corners = points.filter(({ x, y }) => y < -0.36 && Math.abs(x) > 0.36)
      return {
        name: cell.ariaLabel ?? '',
        selected: cell.ariaSelected === 'true',
        cover: drawn.length / points.length,
        offset: Math.hypot(mean(drawn.map(({ x }) => x)), mean(drawn.map(({ y }) => y))),
        heart: colour(points.filter(({ x, y }) => Math.hypot(x, y) < 0.22)),
        parts: Array.from({ length: 16 }, (_, i) =>
          colour(points.filter(({ x, y }) => part(x) + 4 * part(y) === i)),
        ).flat(),
        lit: aboveTray(colour(corners)) > 20,
      }
    })
  }, shot.toString('base64'))
}

const distance = (a: readonly number[], b: readonly number[]) =>
  Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0) / a.length)

const SHADES = COLOURS.flatMap((colour) =>
  [-0.4, -0.2, 0, 0.15, 0.3, 0.45].map((light) => ({
    name: COLOUR_NAMES[colour - 1],
    rgb: tone(colour, light).match(/\d+/g)!.slice(0, 3).map(Number),
  })),
)

const gemOf = ({ name }: Patch) => name.slice(name.indexOf(' ') + 1)

function faultOf(patch: Patch, all: readonly Patch[]): string | null {
  const gem = gemOf(patch)
  if (gem === 'empty') return patch.cover > 0.02 ? 'has something drawn on it' : null
  if (patch.cover < 0.3) return 'is not drawn'
  if (patch.offset > OFF_CENTRE) return 'is off centre'
  const [nearest] = SHADES.toSorted(
    (a, b) => distance(a.rgb, patch.heart) - distance(b.rgb, patch.heart),
  )
  const plain = COLOUR_NAMES.some((name) => name === gem)
  if (plain && nearest.name !== gem) return `looks ${nearest.name}`
  const bare = (each: Patch) => !each.lit && !each.selected
  const odd = all.find(
    (other) =>
      bare(patch) &&
      bare(other) &&
      (gemOf(other) === gem) !== distance(other.parts, patch.parts) < UNLIKE,
  )
  return odd ? `looks ${gemOf(odd) === gem ? 'unlike' : 'like'} ${odd.name}` : null
}

/** Each way in which the canvas differs from what the grid says. */
export async function misplacedGems(page: Page): Promise<string[]> {
  const patches = await readPicture(page)
  return patches.flatMap((patch) => {
    const fault = faultOf(patch, patches)
    return fault ? [`${patch.name} ${fault}`] : []
  })
}

/** Waits out the shards and floating points. */
export async function expectGemsInPlace(page: Page) {
  await expect.poll(() => misplacedGems(page), { timeout: 30_000 }).toEqual([])
}

export async function litCells(page: Page): Promise<string[]> {
  const patches = await readPicture(page)
  return patches.flatMap(({ lit, name }) => (lit ? [name.split(' ')[0]] : [])).toSorted()
}
