import type { JSX } from 'preact'
import type { Way } from '../../play/kinds/kind.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Icon } from '../../ui/icon.tsx'

export function WayButton({ label, name, icon, offer, act }: Way): JSX.Element {
  return (
    <button class={offer ? 'button offer' : 'button'} aria-label={name} onClick={() => act()}>
      {icon && <Icon name={icon} />} {label}
    </button>
  )
}

/** Offers the ways that have no place on the card, and takes the one that is chosen. */
export async function showMore(ways: readonly Way[]): Promise<void> {
  const { results, common } = t()
  const chosen = await showDialog<Way>((answer) => (
    <Dialog title={results.more} onDismiss={() => answer(null)}>
      <div class="more-ways">
        {ways.map((way) => (
          <WayButton key={way.label} {...way} act={() => answer(way)} />
        ))}
      </div>
      <button class="button" onClick={() => answer(null)}>
        {common.close}
      </button>
    </Dialog>
  ))
  await chosen?.act()
}
