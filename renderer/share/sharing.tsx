import type { ComponentChildren } from 'preact'
import { type Result, atOnce } from 'gemfall-core/internal/base'
import { type Medal, medalFor } from 'gemfall-core/internal/engine'
import { gameCode, levelCodeOf, packing } from 'gemfall-core/internal/formats'
import type { Deal, SharedGame } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Failure } from '../../electron/shared/contract.ts'
import { targetsOf } from '../medals/targets.ts'
import { kindOf } from '../play/kinds/kinds.ts'
import { describeOptions, describeTitle } from '../play/kinds/light.ts'
import { bridge } from '../state/bridge.ts'
import { playerId } from '../state/players.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog, showFailure } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'
import './share.css'

const EMOJI: Readonly<Record<Medal, string>> = {
  bronze: '🥉',
  silver: '🥈',
  gold: '🥇',
  diamond: '💠',
}

export async function copy(text: string): Promise<void> {
  await bridge.call('copyText', text)
  toast(t().common.copied)
}

/** A level's code deals it anew, and any other game's gives the very deal. */
export function codeToShare(deal: Deal): string | null {
  return gameCode(deal) ?? levelCodeOf(deal)
}

/** A few lines to paste to a friend. `told` takes the place of the score. */
export function resultText(
  result: Pick<
    Summary,
    'mode' | 'options' | 'score' | 'daily' | 'assists' | 'code' | 'medal' | 'level'
  >,
  boast?: string,
  told?: readonly string[],
): string {
  const { share, common, game, medals, levelCodes } = t()
  const { score, daily, assists, code, medal } = result
  const assisted = assists.length > 0
  const [headline = share.result(describeTitle(result), score), ...notes] = told ?? []
  const about = told ? describeTitle(result) : describeOptions(result)
  return [
    `💎 Gemfall · ${daily ? `${game.daily} ${daily}` : about}`,
    headline + (assisted ? ` (${common.assisted})` : ''),
    ...notes,
    ...(medal
      ? [
          assisted
            ? medals.picture.hollow(medals.full[medal])
            : `${EMOJI[medal]} ${medals.full[medal]}`,
        ]
      : []),
    ...(boast ? [boast] : []),
    ...(code ? [(result.level ? levelCodes : share).resultCode(code)] : []),
  ].join('\n')
}

export async function tellWritten(written: Result<string, Failure> | null): Promise<void> {
  if (written?.ok) toast(t().share.exported(written.value))
  else if (written) await showFailure(written.error)
}

export async function exportReplay(game: SharedGame): Promise<void> {
  await tellWritten(await bridge.call('exportReplay', atOnce(packing(game))))
}

/** The medal that it was given, if it is one of the player's own; else the one that it would get. */
async function medalOfShared(game: SharedGame, score: number): Promise<Medal | null> {
  const own = (await bridge.call('history')).find(({ id }) => id === game.id)
  if (own?.medal !== undefined && own.score === score) return own.medal
  const targets = await targetsOf(game.replay.deal)
  return targets && medalFor(score, targets)
}

export async function copyResult(game: SharedGame, score: number): Promise<void> {
  const { deal } = game.replay
  const code = codeToShare(deal)
  const boast = kindOf(deal).boast?.(game.replay)
  const told = kindOf(deal).tellResult?.(game, playerId.peek())
  const medal = await medalOfShared(game, score)
  await copy(resultText({ ...deal, ...game, score, code, medal }, boast, told))
}

type Way = readonly [label: string, share: () => Promise<void>]

/** Shows a thing with the ways to share it, the main one first, and follows the one that is chosen. */
export async function offerWays(
  title: string,
  about: ComponentChildren,
  ways: readonly Way[],
): Promise<void> {
  const chosen = await showDialog<Way[1]>((answer) => (
    <Dialog title={title} onDismiss={() => answer(null)}>
      {about}
      <div class="buttons two">
        {ways.map(([label, share], index) => (
          <button
            key={label}
            class={index === 0 ? 'button primary' : 'button'}
            onClick={() => answer(share)}
          >
            {label}
          </button>
        ))}
        <button class="button" onClick={() => answer(null)}>
          {t().common.close}
        </button>
      </div>
    </Dialog>
  ))
  await chosen?.()
}

/** Offers the game's code, its result as text, and its replay file. */
export async function shareGame(game: SharedGame, score: number): Promise<void> {
  const { share, levelCodes } = t()
  const { deal } = game.replay
  const code = codeToShare(deal)
  const about = code && (
    <>
      <p class={deal.level ? 'level-code' : 'game-code'}>{code}</p>
      <p>{(deal.level ? levelCodes : share).codeHelp}</p>
    </>
  )
  await offerWays(share.shareTitle, about, [
    [share.copyResult, () => copyResult(game, score)],
    ...(code ? [[share.copyCode, () => copy(code)] as const] : []),
    [share.export, () => exportReplay(game)],
  ])
}
