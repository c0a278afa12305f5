import type { JSX } from 'preact'
import { COLOURS, type Colour } from 'gemfall-core/internal/board'
import { type Brush, type BrushKind, brushPlan } from 'gemfall-core/internal/workshop'
import type { Art } from '../../board/art/art.ts'
import { CUTS } from '../../board/art/cuts.ts'
import { gemArt } from '../../board/art/gems.ts'
import { CAGE_ART, HOLE_SIGN, frostArt } from '../../board/art/obstacles.ts'
import { paintStone } from '../../board/art/stone.ts'
import { Picture } from '../../board/mini-board.tsx'
import { padInUse } from '../../input/actions.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import type { Bench } from './bench.ts'

/** A gem whose colour the deal decides. */
export const ANY_GEM_ART: Art = {
  width: 1,
  height: 1,
  paint(brush) {
    brush.ctx.scale(0.8, 0.8)
    paintStone(brush, CUTS[2], null)
  },
}

/** With no colour of its own, it takes that of the gem that was chosen last. */
type Offered = readonly [kind: BrushKind, key: string, colour?: Colour]

/** In pairs, so that it reads well in two columns, four or ten. A key that two share takes turns. */
const PALETTE: readonly Offered[] = [
  ['eraser', 'e'],
  ['hole', 'h'],
  ['frost', 'f'],
  ['thickFrost', 'f'],
  ['rock', 'r'],
  ['hardRock', 'r'],
  ['moss', 'g'],
  ['cage', 'c'],
  ['relic', 'v'],
  ['wild', 'j'],
  ['line', 'l'],
  ['bomb', 'b'],
  ['any', '0'],
  ...COLOURS.map((colour): Offered => ['gem', String(colour), colour]),
]

const brushOf = ([kind, , colour]: Offered, held: Brush): Brush => ({
  kind,
  colour: colour ?? held.colour,
})

const isHeld = ([kind, , colour]: Offered, held: Brush): boolean =>
  kind === held.kind && (colour ?? held.colour) === held.colour

/** The one before or after, among those of the key if one is given. */
export function nextBrush(held: Brush, way: -1 | 1, key?: string): Brush | undefined {
  const among = PALETTE.filter((each) => key === undefined || each[1] === key)
  const next = among.at((among.findIndex((each) => isHeld(each, held)) + way) % among.length)
  return next && brushOf(next, held)
}

export function brushName({ kind, colour }: Brush): string {
  const { editor, board } = t()
  if (kind !== 'gem') return editor.brushes[kind]
  const name = board.colours[colour]
  return name.charAt(0).toUpperCase() + name.slice(1)
}

export function brushHelp({ kind }: Brush): string {
  const { editor, journey, about } = t()
  if (kind === 'line' || kind === 'bomb' || kind === 'wild') return about.special[kind].text
  return { ...journey.teach, ...editor.help }[kind]
}

export function BrushPicture({ brush }: { brush: Brush }): JSX.Element {
  if (brush.kind === 'eraser') return <Icon name="eraser" />
  const { tile, ground } = brushPlan(brush)
  if (tile) return <Picture art={gemArt(tile)} />
  if (ground.frost) return <Picture art={frostArt(ground.frost)} />
  return <Picture art={ground.hole ? HOLE_SIGN : ground.cage ? CAGE_ART : ANY_GEM_ART} />
}

export function Brushes({ bench }: { bench: Bench }): JSX.Element {
  const { editor } = t()
  const held = bench.brush.value
  const mirror = bench.mirror.value
  return (
    <div class="editor-tools card">
      <div class="brushes on-tray" role="group" aria-label={editor.palette}>
        {PALETTE.map((offered, index) => {
          const brush = brushOf(offered, held)
          const key = offered[1].toUpperCase()
          return (
            <button
              key={index}
              type="button"
              class="brush"
              data-brush={brush.kind}
              data-key={padInUse.value ? undefined : key}
              title={`${brushName(brush)} (${key})`}
              aria-label={brushName(brush)}
              aria-keyshortcuts={key}
              aria-pressed={isHeld(offered, held)}
              onClick={() => (bench.brush.value = brush)}
            >
              <BrushPicture brush={brush} />
              <small>{brushName(brush)}</small>
            </button>
          )
        })}
      </div>
      <div class="mirrors" role="group" aria-label={editor.mirror}>
        <span class="label" aria-hidden="true">
          {editor.mirror}
        </span>
        {(['leftRight', 'upDown'] as const).map((way) => (
          <button
            key={way}
            type="button"
            class={`mirror ${way}`}
            title={editor.mirrors[way]}
            aria-label={editor.mirrors[way]}
            aria-pressed={mirror[way]}
            onClick={() => (bench.mirror.value = { ...mirror, [way]: !mirror[way] })}
          >
            <Icon name="mirror" />
          </button>
        ))}
      </div>
    </div>
  )
}
