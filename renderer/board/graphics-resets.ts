import { signal } from '@preact/signals'

/** Counts resets of the graphics card. One wipes every canvas, 2D ones too, so all is painted anew. */
export const graphicsResets = signal(0)

let waiting = 0

// Many canvases tell of the same reset.
function count(): void {
  cancelAnimationFrame(waiting)
  waiting = requestAnimationFrame(() => graphicsResets.value++)
}

export function watchForResets(canvas: HTMLCanvasElement): HTMLCanvasElement {
  canvas.addEventListener('contextrestored', count)
  canvas.addEventListener('webglcontextrestored', count)
  return canvas
}
