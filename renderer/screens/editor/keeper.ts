import { signal } from '@preact/signals'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import type { KeptLevel } from '../../../electron/shared/contract.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import type { Screens } from '../../state/routes.ts'
import { storedRevision } from '../../state/stored.ts'
import { t } from '../../text/text.ts'
import { toast } from '../../ui/toasts.tsx'
import { newestOnly } from './newest-only.ts'

/** Between two writes, so that a long stroke is not a file for each cell. */
const PAUSE_MS = 200
const RETRY_MS = 2000

type Opened = Screens['editor']['level']

/** Keeps a level on the disk as it is changed. One that is only looked at is not written. */
export class Keeper {
  readonly state = signal<'untouched' | 'saving' | 'saved' | 'refused'>('untouched')
  readonly #level: Opened
  readonly #draft: () => LevelDraft
  readonly #owner = playerId.peek()
  /** With this, whatever is done to the level elsewhere meanwhile is kept beside it. */
  #from: KeptLevel['version'] | undefined
  #keptAs: string | undefined
  #isUnsent = false

  readonly #sendSoon = newestOnly(async () => {
    await this.#send()
    await new Promise((next) => setTimeout(next, PAUSE_MS))
  })

  constructor(level: Opened, draft: () => LevelDraft) {
    this.#level = level
    this.#draft = draft
    void this.#findVersion()
  }

  changed(): void {
    this.#isUnsent = true
    if (this.state.peek() !== 'refused') this.state.value = 'saving'
    this.#sendSoon()
  }

  /** For as long as the editor is on show. Gives the way to stop. */
  watch(): () => void {
    const flush = (): void => void this.#send()
    addEventListener('pagehide', flush)
    // A sync may have taken its file away.
    const stopFollowing = storedRevision.subscribe(() => {
      if (this.state.peek() !== 'untouched') this.changed()
    })
    const asking = setInterval(() => this.state.peek() === 'refused' && this.changed(), RETRY_MS)
    return () => {
      removeEventListener('pagehide', flush)
      stopFollowing()
      clearInterval(asking)
      flush()
    }
  }

  async #findVersion(): Promise<void> {
    const { id } = this.#level
    const kept = (await bridge.call('levels')).find((each) => each.id === id)
    this.#from = kept?.version
    if (kept?.owner === this.#owner) this.#keptAs ??= id
  }

  async #send(): Promise<void> {
    // Main keeps a level for whoever is playing.
    if (!this.#isUnsent || (this.#owner && this.#owner !== playerId.peek())) return
    this.#isUnsent = false
    const { id, origin } = this.#level
    try {
      const kept = await bridge.call('keepLevel', id, this.#draft(), origin, this.#from)
      if (kept.id !== (this.#keptAs ?? kept.id)) toast(t().editor.changedElsewhere, 'screen')
      this.#keptAs = kept.id
      this.state.value = !kept.stored ? 'refused' : this.#isUnsent ? 'saving' : 'saved'
    } catch (error) {
      this.state.value = 'refused'
      throw error
    }
  }
}
