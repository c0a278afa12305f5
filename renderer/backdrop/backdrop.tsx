import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { daylight } from '../state/settings.ts'
import type { Commission, Scenery } from './paint.ts'
import './backdrop.css'

/** A scenery is stretched a little, and on a large screen more: that spares memory, and sets it behind the gems. */
const SHARPNESS = 0.75
const MAX_PIXELS = 1920 * 1080
/** A window that is being dragged to a new size stretches the old picture meanwhile. */
const RESIZE_MS = 300

function commission(scenery: Scenery, day: boolean): Commission {
  const scale = Math.min(
    SHARPNESS * devicePixelRatio,
    Math.sqrt(MAX_PIXELS / (innerWidth * innerHeight)),
  )
  const pixels = (length: number) => Math.max(16, Math.round(length * scale))
  return { scenery, day, width: pixels(innerWidth), height: pixels(innerHeight) }
}

/** The address of each picture that has been painted, and the size that it was painted at. */
const painted = new Map<string, { readonly size: string; readonly url: string }>()

/** Paints in a worker, so that no frame waits for it. Gives a function that calls it off. */
function paint(
  scenery: Scenery,
  day: boolean,
  size: string,
  show: (url: string) => void,
): () => void {
  const name = `${scenery} ${day}`
  const known = painted.get(name)
  if (known) show(known.url)
  if (known?.size === size) return () => {}
  const worker = new Worker(new URL('./paint.worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('message', ({ data }: MessageEvent<Blob>) => {
    worker.terminate()
    if (known) URL.revokeObjectURL(known.url)
    const url = URL.createObjectURL(data)
    painted.set(name, { size, url })
    show(url)
  })
  // The page's own ground will do.
  worker.addEventListener('error', (event) => event.preventDefault())
  worker.postMessage(commission(scenery, day))
  return () => worker.terminate()
}

/**
 * Fades a picture in over the old ones. An image is drawn into the page's own layer, where a canvas
 * would need one more for itself, and another for all that lies over it.
 */
function hang(wall: HTMLElement, url: string, day: boolean): void {
  const old = [...wall.children]
  const image = Object.assign(new Image(), {
    src: url,
    alt: '',
    className: day ? 'by-day' : 'by-night',
  })
  image.addEventListener('load', () => {
    void Promise.allSettled(image.getAnimations().map(({ finished }) => finished)).then(() => {
      for (const each of old) each.remove()
    })
  })
  wall.append(image)
}

function useSettledSize(): string {
  const read = () => `${innerWidth} ${innerHeight}`
  const [size, setSize] = useState(read)
  useEffect(() => {
    let timer: number | undefined
    const wait = () => {
      clearTimeout(timer)
      timer = setTimeout(() => setSize(read()), RESIZE_MS)
    }
    addEventListener('resize', wait)
    return () => removeEventListener('resize', wait)
  }, [])
  return size
}

export interface Setting {
  readonly scenery: Scenery
  /** Dimmed, behind a screen that is for reading. */
  readonly veiled: boolean
}

/** The scene behind every screen. It is asked for only once the screen itself has been drawn. */
export function Backdrop({ scenery, veiled }: Setting): JSX.Element {
  const wall = useRef<HTMLDivElement>(null)
  const size = useSettledSize()
  const day = daylight.value
  useEffect(
    () => paint(scenery, day, size, (url) => wall.current && hang(wall.current, url, day)),
    [scenery, day, size],
  )
  return (
    <div
      ref={wall}
      class="backdrop"
      data-scenery={scenery}
      data-veiled={veiled || undefined}
      aria-hidden="true"
    />
  )
}
