import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Commission, Scenery } from './paint.ts'
import './backdrop.css'

/** A scenery is soft, so a larger screen stretches it and spares the memory. */
const MAX_PIXELS = 1920 * 1080
/** A window that is being dragged to a new size stretches the old picture meanwhile. */
const RESIZE_MS = 300

function commission(scenery: Scenery): Commission {
  const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (innerWidth * innerHeight)))
  const pixels = (length: number) => Math.max(16, Math.round(length * scale))
  return { scenery, width: pixels(innerWidth), height: pixels(innerHeight) }
}

/** Paints in a worker, so that no frame waits for it. Gives a function that calls it off. */
function paint(scenery: Scenery, show: (picture: ImageBitmap) => void): () => void {
  const worker = new Worker(new URL('./paint.worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
    worker.terminate()
    show(data)
  })
  // The page's own ground will do.
  worker.addEventListener('error', (event) => event.preventDefault())
  worker.postMessage(commission(scenery))
  return () => worker.terminate()
}

/** Fades a picture in over the old ones, and then gives their memory back. */
function hang(wall: HTMLElement, picture: ImageBitmap): void {
  const old = [...wall.querySelectorAll('canvas')]
  const canvas = wall.appendChild(document.createElement('canvas'))
  canvas.width = picture.width
  canvas.height = picture.height
  canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture)
  void Promise.allSettled(canvas.getAnimations().map(({ finished }) => finished)).then(() => {
    for (const each of old) {
      each.getContext('bitmaprenderer')?.transferFromImageBitmap(null)
      each.remove()
    }
  })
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
  useEffect(
    () => paint(scenery, (picture) => wall.current && hang(wall.current, picture)),
    [scenery, size],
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
