import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Hardness, LevelBot, Measured, Medal } from 'gemfall-core/internal/engine'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import type { Level } from 'gemfall-core/internal/rules'
import { goalArt } from '../../board/art/signs.ts'
import { Picture } from '../../board/mini-board.tsx'
import { runJob } from '../../engine/workers.ts'
import { BotFace } from '../../medals/bot-face.tsx'
import { nameGoal } from '../../play/kinds/level/goal-words.ts'
import { Marks } from '../../play/kinds/level/star-marks.tsx'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Icon } from '../../ui/icon.tsx'
import { ProgressDialog, showUntil } from '../../ui/progress-dialog.tsx'
import { adviceOn, tally } from './measure-words.ts'
import './measure.css'

const FACES: readonly (readonly [LevelBot, Medal])[] = [
  ['random', 'bronze'],
  ['casual', 'silver'],
  ['engine', 'gold'],
]

/** Moves and stars that the bots offer, and how hard the level then is. */
export interface Fit {
  readonly moves: number
  readonly stars: Level['stars']
  readonly hardness: Hardness
}

/** `null` if the player would not wait for it. */
export async function measure(draft: LevelDraft): Promise<Measured | null> {
  const stop = new AbortController()
  const share = signal(0)
  const job = runJob({ name: 'measure', input: draft }, stop.signal, (news) => (share.value = news))
  const ended = await showUntil(Promise.allSettled([job]), (cancel) => (
    <ProgressDialog title={t().editor.measuring} share={share.value} cancel={cancel}>
      <div class="measuring-bots">
        {FACES.map(([bot, face]) => (
          <BotFace key={bot} bot={face} silent />
        ))}
      </div>
    </ProgressDialog>
  ))
  stop.abort()
  return ended ? job : null
}

interface BotProps {
  readonly bot: LevelBot
  readonly face: Medal
  readonly measured: Measured
}

function BotWins({ bot, face, measured }: BotProps): JSX.Element {
  const { editor } = t()
  const share = measured.wins[bot]
  const [won, of] = tally(share, measured.tries[bot])
  const mood = share === 0 ? 'beaten' : share < 0.4 ? 'worried' : share < 0.65 ? 'calm' : 'pleased'
  return (
    <li>
      <BotFace bot={face} mood={mood} silent />
      <b>{editor.bots[bot]}</b>
      <span class="pips" aria-hidden="true">
        {Array.from({ length: of }, (_, index) => (
          <i key={index}>{index < won && <Icon name="check" />}</i>
        ))}
      </span>
      <span>{editor.wins(won, of)}</span>
    </li>
  )
}

/** Says how hard the level is, and gives the offer that was taken, if any. */
export function showMeasured(draft: LevelDraft, measured: Measured): Promise<Fit | null> {
  const { editor, options, common } = t()
  const { hardness, stars, offers, hardestGoal } = measured
  const hardest = draft.goals.length > 1 ? draft.goals[hardestGoal ?? -1] : undefined
  const advice = adviceOn(draft, measured).join(' ')
  const fits: (readonly [title: string, Fit])[] = offers.map((offer) => [
    editor.hardness[offer.difficulty],
    { ...offer, hardness: offer.difficulty },
  ])
  if (stars) fits.push([editor.justStars, { moves: draft.moves, stars, hardness }])
  return showDialog<Fit>((answer) => (
    <Dialog title={editor.hardness[hardness]} wide onDismiss={() => answer(null)}>
      <ul class="bot-wins">
        {FACES.map(([bot, face]) => (
          <BotWins key={bot} bot={bot} face={face} measured={measured} />
        ))}
      </ul>
      {hardest && (
        <p class="hardest-goal">
          <Picture art={goalArt(hardest)} />
          {editor.hardest(nameGoal(hardest))}
        </p>
      )}
      {advice && <p>{advice}</p>}
      {fits.length > 0 && (
        <div class="level-offers" role="group" aria-label={editor.offers}>
          <span class="label" aria-hidden="true">
            {editor.offers}
          </span>
          {fits.map(([title, fit]) => (
            <button
              key={title}
              type="button"
              class="level-offer button"
              onClick={() => answer(fit)}
            >
              <b>{title}</b> <span>{options.moveCount(fit.moves)}</span> <Marks marks={fit.stars} />
            </button>
          ))}
        </div>
      )}
      <div class="buttons">
        <button type="button" class="button primary" autofocus onClick={() => answer(null)}>
          {common.close}
        </button>
      </div>
    </Dialog>
  ))
}
