import type { JSX } from 'preact'
import { DUEL_BOT_NAMES, RUNGS } from 'gemfall-core/internal/game'
import { startDuel } from '../../play/start-duel.ts'
import type { Screens } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { Page } from '../../ui/page.tsx'

export function DuelScreen({ deal }: Screens['duel']): JSX.Element {
  return (
    <Page title={t().modes.duel.title} class="ladder">
      {RUNGS.map((bot) => (
        <button key={bot} class="button" onClick={() => startDuel({ against: { bot }, deal })}>
          {DUEL_BOT_NAMES[bot]}
        </button>
      ))}
    </Page>
  )
}
