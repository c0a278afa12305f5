import { topDialog } from '../input/controls.ts'
import { pressesMade } from '../input/actions.ts'
import type { Route } from '../state/routes.ts'

/** The way down from the page's body: each element's sort, and its place among its like. */
type Path = readonly (readonly [sort: string, place: number])[]

interface Left {
  readonly focus: Path | null
  readonly scrolled: readonly { readonly path: Path; readonly top: number }[]
}

const left = new WeakMap<Route, Left>()
let shown: Route | null = null
/** The screen's own, since a dialog may have taken the focus by the time that it is left. */
let focused: Element | null = null
let restoring = new AbortController()

const sortOf = (element: Element): string => `${element.localName}.${element.classList[0] ?? ''}`

function childrenLike(parent: Element, sort: string): Element[] {
  return [...parent.children].filter((child) => sortOf(child) === sort)
}

function pathOf(element: Element): Path {
  const parent = element.parentElement
  if (!parent || element === document.body) return []
  const sort = sortOf(element)
  return [...pathOf(parent), [sort, childrenLike(parent, sort).indexOf(element)]]
}

function find(path: Path): HTMLElement | undefined {
  let at: Element | undefined = document.body
  for (const [sort, place] of path) at = at && childrenLike(at, sort)[place]
  return at instanceof HTMLElement ? at : undefined
}

addEventListener('focusin', ({ target }) => {
  if (target instanceof Element && target.closest('main') && !target.closest('dialog'))
    focused = target
})

/** A screen fills as its data comes, so each part is put back when it is there, or never after a press. */
function restore({ focus, scrolled }: Left, { signal }: AbortController): void {
  const presses = pressesMade()
  let toFocus = focus
  let toScroll = scrolled
  const putBack = (): void => {
    if (pressesMade() !== presses) return observer.disconnect()
    const control = toFocus && !topDialog() && find(toFocus)
    if (control) {
      control.focus({ preventScroll: true })
      if (document.activeElement === control) toFocus = null
    }
    toScroll = toScroll.filter(({ path, top }) => {
      const box = find(path)
      if (!box) return true
      // What loads later above it would push it on.
      box.style.overflowAnchor = 'none'
      box.scrollTo({ top, behavior: 'instant' })
      return box.scrollTop < top - 1
    })
    if (!toFocus && toScroll.length === 0) observer.disconnect()
  }
  const observer = new MutationObserver(putBack)
  observer.observe(document.body, { subtree: true, childList: true })
  addEventListener('wheel', () => observer.disconnect(), { signal, passive: true })
  signal.addEventListener('abort', () => observer.disconnect())
}

/**
 * Called just before one screen takes another's place. A visit that is come back to gets the focus
 * and the scrolling that it was left with; its choices are kept by `visitState`.
 */
export function changeScreen(next: Route): void {
  restoring.abort()
  restoring = new AbortController()
  if (shown) {
    const boxes = [...document.querySelectorAll('main, main *')].filter((box) => box.scrollTop > 0)
    left.set(shown, {
      focus: focused?.isConnected ? pathOf(focused) : null,
      scrolled: boxes.map((box) => ({ path: pathOf(box), top: box.scrollTop })),
    })
  }
  const before = left.get(next)
  if (before && next !== shown) restore(before, restoring)
  shown = next
}
