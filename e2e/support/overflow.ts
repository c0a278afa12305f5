import type { Page } from '@playwright/test'

/** Runs in the page. Under a dialog, only the dialog is looked at. */
function findMisfits(): string[] {
  const SLACK = 1

  function isBroken(node: Text): boolean {
    const word = document.createRange()
    return [...node.data.matchAll(/\p{L}+/gu)].some(({ index, 0: { length } }) => {
      if (node.data[index - 1] === '\u00ad') return false
      word.setStart(node, index)
      word.setEnd(node, index + length)
      return new Set(Array.from(word.getClientRects(), ({ top }) => top)).size > 1
    })
  }

  function leaves(line: DOMRect, parent: Element): string | null {
    // A font's own box is taller than its letters, and tight lines overlap it on purpose.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4]
    const sticksOut = (box: DOMRect, anyHeight: boolean) =>
      line.left < box.left - SLACK ||
      line.right > box.right + SLACK ||
      (!anyHeight && (top < box.top - SLACK || bottom > box.bottom + SLACK))
    let scrolled = false
    let floating = false
    for (let each: Element | null = parent; each; each = each.parentElement) {
      const { display, overflowX, overflowY, position } = getComputedStyle(each)
      scrolled ||= overflowY === 'auto'
      const holds = floating ? overflowX !== 'visible' : !['inline', 'contents'].includes(display)
      const edged = overflowY !== 'visible' || each.matches('button, .card')
      if (holds && sticksOut(each.getBoundingClientRect(), scrolled || !edged))
        return [each.localName, ...each.classList].join('.')
      floating ||= position === 'absolute' || position === 'fixed'
    }
    return sticksOut(new DOMRect(0, 0, innerWidth, innerHeight), scrolled) ? 'the window' : null
  }

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  const misfits: string[] = []
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const parent = node.parentElement!
    const shown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    // A Rush's climb is a window on a taller picture.
    if (!shown || !node.data.trim() || parent.closest('.unseen, .climb svg')) continue
    range.selectNodeContents(node)
    const box = Array.from(range.getClientRects(), (line) => leaves(line, parent)).find(Boolean)
    if (box) misfits.push(`“${node.data}” leaves ${box}`)
    else if (isBroken(node)) misfits.push(`“${node.data}” breaks inside a word`)
  }
  return misfits
}

/** Each text that is clipped, cut by an ellipsis, broken mid-word or outside its box. */
export async function misfits(page: Page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready)
  return page.evaluate(findMisfits)
}
