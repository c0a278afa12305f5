import { effect, signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { reducedMotion } from '../state/settings.ts'
import { boardLook } from './board-look.ts'
import type { BoardView } from './board-view.ts'
import { density } from './density.ts'
import { easeOut } from './easing.ts'
import { ShapedTray } from './shaped-tray.tsx'
import { sightHeight } from './sight.ts'
import type { Stage } from './stage.ts'
import { StyledTray } from './styled-tray.tsx'
import './board.css'

/** The frame's share of the shorter side, on each edge. */
const RIM = 0.02

function mount(view: BoardView, holder: HTMLElement, cells: HTMLElement): () => void {
  const stage = signal<Stage | null>(null)
  const room = signal(holder.getBoundingClientRect())
  const observer = new ResizeObserver(() => (room.value = holder.getBoundingClientRect()))
  let mounted = true
  observer.observe(holder)
  cells.prepend(view.grid.element)
  if (view.sight) cells.append(view.sight.element)

  void view.ready.then((loaded) => {
    if (!mounted) return
    view.grid.element.before(loaded.canvas)
    stage.value = loaded
  })
  const stopFitting = effect(() => {
    const { cols, rows } = view.size
    const { width, height } = room.value
    const rim = Math.round(Math.min(width, height) * RIM) + 2
    // The gems to come stand on the top rim.
    const tallest = view.sight ? (height - rim) / (rows + sightHeight()) : (height - 2 * rim) / rows
    const px = Math.max(1, Math.floor(Math.min((width - 2 * rim) / cols, tallest) * density.value))
    const sight = view.sight ? Math.round(sightHeight() * px) / density.value : rim
    holder.style.setProperty('--sight', `${sight - rim}px`)
    holder.style.setProperty('--rim', `${rim}px`)
    holder.style.setProperty('--cell', `${px / density.value}px`)
    view.scene.calm = reducedMotion.value
    if (stage.value) view.attach(stage.value, px, boardLook.value)
  })
  const stopSweeping = effect(() => {
    const away = 1 - easeOut(view.swept.value)
    const frame = cells.parentElement
    frame?.classList.toggle('sweeping', away > 0)
    frame?.style.setProperty('--away', String(away))
  })
  return () => {
    mounted = false
    observer.disconnect()
    stopFitting()
    stopSweeping()
    view.detach()
    view.grid.element.remove()
    view.sight?.element.remove()
  }
}

interface Props {
  readonly view: BoardView
  /** Laid over the gems, in a box exactly the size of the cells. */
  readonly children?: ComponentChildren
}

/** The board, as large as fits the box that it is put in, which needs a size of its own. */
export function BoardCanvas({ view, children }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null)
  const cells = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () =>
      holder.current && cells.current ? mount(view, holder.current, cells.current) : undefined,
    [view],
  )
  return (
    <div class="board" ref={holder} style={{ '--cols': view.size.cols, '--rows': view.size.rows }}>
      <div class="board-frame">
        {view.shape ? <ShapedTray board={view.shape} /> : <StyledTray size={view.size} />}
        <div class="board-cells" ref={cells} />
        <div class="board-overlay">{children}</div>
      </div>
    </div>
  )
}
