import { topDialog } from './controls.ts'

/** Each piece of work under way, with the dialog that was on top when it began. */
const underWay = new Set<{ readonly dialog: HTMLDialogElement | undefined }>()

function showBusy(): void {
  document.documentElement.toggleAttribute('data-busy', underWay.size > 0)
}

/**
 * For whatever a press starts that takes a moment. Until it is done, what was on show takes no
 * press, by pointer, key, pad or the native menu. A dialog that opens meanwhile does.
 */
export async function whileBusy<T>(work: () => Promise<T>): Promise<T> {
  const begun = { dialog: topDialog() }
  underWay.add(begun)
  showBusy()
  try {
    return await work()
  } finally {
    underWay.delete(begun)
    showBusy()
  }
}

export function isBusy(): boolean {
  const top = topDialog()
  return [...underWay].some(({ dialog }) => !top || top === dialog)
}
