// A place's picture: what stands still is painted once, in a worker, and what moves lies over it.
import type { JSX, RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { daylight } from '../../state/settings.ts'
import type { Frame } from './art/ground.ts'
import { Pen } from './art/pen.ts'
import { type Thing, wakingsOf, wokenBy } from './art/place.ts'
import type { Commission } from './paint.worker.ts'
import { placeOn } from './places/index.ts'
import { type Spot, placed, trailOf } from './trail.ts'
import './landscape.css'

/** The least room that a place needs, in units. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [860, 600]
const MAX_PIXELS = 3840 * 2160
/** A window that is being dragged to a new size stretches the old picture meanwhile. */
const RESIZE_MS = 150
/** The side of the square about its origin that a moving thing is drawn in, in units. */
const SPRITE = 164
const SPARKS = [0, 72, 144, 216, 288]

interface Fit {
  readonly frame: Frame
  /** In CSS pixels. */
  readonly unit: number
}

/** The picture fills the screen, and the field is its parent. */
function useFit(picture: RefObject<HTMLElement | null>): Fit | undefined {
  const [fit, setFit] = useState<Fit>()
  useLayoutEffect(() => {
    const field = picture.current?.parentElement
    const screen = field?.parentElement
    if (!field || !screen) return
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height, offsetTop: top } = field
      const unit = Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
      if (unit === 0) return
      const bottom = (screen.offsetHeight - top) / unit
      setFit({
        unit,
        frame: { width: width / unit, height: height / unit, top: -top / unit, bottom },
      })
    }
    let timer: number | undefined
    const observer = new ResizeObserver(() => {
      clearTimeout(timer)
      timer = setTimeout(measure, RESIZE_MS)
    })
    measure()
    observer.observe(field)
    return () => {
      observer.disconnect()
      clearTimeout(timer)
    }
  }, [])
  return fit
}

/** A picture fades in over old ones of the same place, and takes over at once from another's. */
function hang(wall: HTMLElement, picture: ImageBitmap, page: string): void {
  const old = [...wall.children]
  const { width, height } = picture
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture)
  canvas.classList.toggle('fades', (wall.dataset.page ?? page) === page)
  wall.dataset.page = page
  wall.append(canvas)
  void Promise.allSettled(canvas.getAnimations().map(({ finished }) => finished)).then(() => {
    for (const each of old) each.remove()
  })
}

/** Gives what is on the wall. `first` is hung before `wanted` if the wall is bare. */
function usePainting(
  wall: RefObject<HTMLElement | null>,
  wanted?: Commission,
  first?: Commission,
): Commission | undefined {
  const [hung, setHung] = useState<Commission>()
  const worker = useRef<Worker>(null)
  const asked = useRef(hung)
  useEffect(() => {
    const painter = new Worker(new URL('./paint.worker.ts', import.meta.url), { type: 'module' })
    painter.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
      if (wall.current) hang(wall.current, data, String(asked.current?.page))
      setHung(asked.current)
    })
    // The plain trail will do.
    painter.addEventListener('error', (event) => event.preventDefault())
    worker.current = painter
    return () => painter.terminate()
  }, [])
  // One at a time, so that pages which are turned past are never painted.
  useEffect(() => {
    const next = (!hung && first) || wanted
    if (asked.current !== hung || JSON.stringify(next) === JSON.stringify(hung)) return
    asked.current = next
    worker.current?.postMessage(next)
  })
  return hung
}

function Sprite({
  thing,
  awake,
  of: { night, scale },
}: {
  thing: Thing
  awake: boolean
  of: Commission
}): JSX.Element {
  const [part, x, y, size = 1, motion, lift = 0] = thing
  const canvas = useRef<HTMLCanvasElement>(null)
  const side = SPRITE * Math.abs(size)
  const pixels = Math.ceil(side * scale)
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d', { willReadFrequently: true })
    if (!ctx) return
    ctx.reset()
    const p = new Pen(ctx, night)
    p.at(pixels / 2, pixels / 2, size * scale, () => p.shining(() => part(p, awake), awake && 0.55))
  }, [part, size, pixels, night, awake])
  return (
    <canvas
      ref={canvas}
      class="sprite"
      width={pixels}
      height={pixels}
      data-motion={awake ? motion : undefined}
      style={{
        ...placed([x, y]),
        '--side': side,
        '--lift': lift * Math.abs(size),
        '--lag': (x * 7) % 10,
      }}
    />
  )
}

function Sparkle({ spot }: { spot: Spot }): JSX.Element {
  return (
    <span class="sparkle" style={placed(spot)}>
      {SPARKS.map((turn) => (
        <span key={turn} style={{ rotate: `${turn}deg` }}>
          <i />
        </span>
      ))}
    </span>
  )
}

interface Props {
  readonly page: number
  /** Of each stop. */
  readonly stars: readonly number[]
  /** As they were, while what has changed since is being shown. */
  readonly before: readonly number[] | undefined
}

export function Landscape({ page, stars, before }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null)
  const wall = useRef<HTMLDivElement>(null)
  const fit = useFit(root)
  const commission = (of?: readonly number[]): Commission | undefined => {
    if (!fit || !of) return undefined
    const { frame, unit } = fit
    const most = Math.sqrt(MAX_PIXELS / (frame.width * (frame.bottom - frame.top)))
    return {
      page,
      stars: of,
      night: !daylight.value,
      frame,
      scale: Math.min(most, unit * devicePixelRatio),
    }
  }
  const hung = usePainting(wall, commission(stars), commission(before))
  const place = placeOn(hung?.page ?? page)
  const woken = wokenBy(hung?.stars ?? [])
  const wakings = wakingsOf(place)
  // What wakes all over the place sparkles at the stops.
  const fresh = wakings
    .slice(before && hung?.page === page ? wokenBy(before) : woken, woken)
    .flatMap(({ things }) =>
      things.length > 0 ? things.map(([, x, y]): Spot => [x, y - 6]) : trailOf(place.trail).stops,
    )
  const { top = 0, bottom = 0 } = fit?.frame ?? {}
  return (
    <div
      ref={root}
      class="landscape"
      aria-hidden="true"
      data-waking={before ? true : undefined}
      data-woken={hung?.page === page ? woken : undefined}
      style={{ '--unit': `${fit?.unit ?? 1}px` }}
    >
      <div ref={wall} class="wall" style={{ '--top': top, '--tall': bottom - top }} />
      {hung &&
        wakings.flatMap(({ things }, step) =>
          things.map((thing, index) => {
            const [, , , , motion] = thing
            const awake = step < woken
            return (
              motion &&
              (awake || motion === 'turn') && (
                <Sprite key={`${hung.page} ${step} ${index}`} of={hung} {...{ thing, awake }} />
              )
            )
          }),
        )}
      {fresh.map((spot, index) => (
        <Sparkle key={index} spot={spot} />
      ))}
    </div>
  )
}
