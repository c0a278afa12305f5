import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { GemPicture } from '../../board/mini-board.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerName } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { isolated } from '../../ui/player-name.tsx'
import './goodbye.css'

const GOODBYE_MS = 1300

export function Goodbye(): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => bridge.call('quit'), GOODBYE_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <main class="goodbye">
      <GemPicture colour={null} special="wild" />
      <div role="alert">
        <h1>{t().menu.goodbye(isolated(playerName.value))}</h1>
      </div>
    </main>
  )
}
