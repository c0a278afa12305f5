import type { Rectangle, Size } from 'electron'

const MIN_CONTENT = { width: 480, height: 400 }
const DEFAULT_SIZE = { width: 1280, height: 800 }

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The smallest that a window may be, frame included, from its size and its page's. */
export function leastSize(outer: Size, inner: Size): Size {
  return {
    width: MIN_CONTENT.width + outer.width - inner.width,
    height: MIN_CONTENT.height + outer.height - inner.height,
  }
}

/**
 * Where the window opens: where it was, moved wholly onto the screen that shows most of it, or in
 * the middle of the `main` screen if none does. Screens are given by their work areas.
 */
export function placeWindow(
  last: Rectangle | undefined,
  least: Size,
  main: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const [home] = last
    ? screens
        .filter((screen) => overlap(screen, last) > 0)
        .sort((a, b) => overlap(b, last) - overlap(a, last))
    : []
  const area = home ?? main
  const fit = (side: 'width' | 'height'): number =>
    Math.min(Math.max((last ?? DEFAULT_SIZE)[side], least[side]), area[side])
  const [width, height] = [fit('width'), fit('height')]
  const offset = (wanted: number, room: number): number =>
    home ? Math.min(Math.max(wanted, 0), room) : Math.floor(room / 2)
  return {
    x: area.x + offset((last?.x ?? 0) - area.x, area.width - width),
    y: area.y + offset((last?.y ?? 0) - area.y, area.height - height),
    width,
    height,
  }
}
