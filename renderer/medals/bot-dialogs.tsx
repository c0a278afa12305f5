import type { JSX } from 'preact'
import {
  BOT_NAMES,
  MEDALS,
  type Medal,
  botStyle,
  botOf,
  hasTargets,
} from 'gemfall-core/internal/engine'
import type { Deal, SharedGame } from 'gemfall-core/internal/game'
import { runJob } from '../engine/workers.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { BotFace, BotName } from './bot-face.tsx'
import { Medal as MedalPicture } from './medal.tsx'
import { knownTargets } from './targets.ts'
import './bot-dialogs.css'

/** A wait shorter than this needs no explaining. */
const UNNOTICED_MS = 700

interface ChoiceProps {
  readonly deal: Deal
  readonly bot: Medal
  readonly onClick: () => void
}

function BotChoice({ deal, bot, onClick }: ChoiceProps): JSX.Element {
  const { medals, format } = t()
  const target = knownTargets(deal)?.[bot]
  return (
    <button type="button" class="button bot-choice" onClick={onClick}>
      <BotFace bot={bot} silent />
      <strong>
        <BotName bot={bot} />
      </strong>
      <small>{medals.styles[botStyle(deal)][bot]}</small>
      <span class="bot-target">
        {hasTargets(deal) && <MedalPicture medal={bot} />}
        {target !== undefined && format.number(target)}
      </span>
    </button>
  )
}

/** Gives `null` if none is chosen. */
export function chooseBot(deal: Deal, help: string): Promise<Medal | null> {
  const { medals, common } = t()
  return showDialog<Medal>((answer) => (
    <Dialog title={medals.race} onDismiss={() => answer(null)}>
      <p>{help}</p>
      <div class="bot-choices">
        {MEDALS.map((bot) => (
          <BotChoice key={bot} deal={deal} bot={bot} onClick={() => answer(bot)} />
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  ))
}

/** The bot's game of this deal, or `undefined` if the player would not wait for it. */
export async function warmUp(deal: Deal, bot: Medal): Promise<SharedGame | undefined> {
  const stop = new AbortController()
  let close: (() => void) | undefined
  const showWait = async (): Promise<void> => {
    await showDialog<never>((answer) => {
      close = () => answer(null)
      return (
        <Dialog title={t().medals.warmingUp(BOT_NAMES[bot])} onDismiss={close}>
          <div class="bot-wait">
            <BotFace bot={bot} silent />
          </div>
          <div class="buttons">
            <button type="button" class="button" onClick={close}>
              {t().common.cancel}
            </button>
          </div>
        </Dialog>
      )
    })
    stop.abort()
  }
  const timer = setTimeout(showWait, UNNOTICED_MS)
  try {
    return await runJob({ name: 'bot', input: { deal, bot } }, stop.signal)
  } catch (error) {
    if (!stop.signal.aborted) throw error
    return undefined
  } finally {
    clearTimeout(timer)
    close?.()
  }
}

/** The same bot's game of another deal. A rival that is no bot has none. */
export async function warmUpAgain(
  deal: Deal,
  rival: SharedGame | undefined,
): Promise<SharedGame | undefined> {
  const bot = botOf(rival)
  return bot && warmUp(deal, bot)
}
