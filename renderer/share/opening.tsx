import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import {
  type BoardNote,
  MAX_LEVEL_BYTES,
  findGameCode,
  findLevelCode,
  looksLikeLevelCode,
  levelOf,
  onlyBoard,
  tathamBoards,
} from 'gemfall-core/internal/formats'
import {
  type Deal,
  MAX_REPLAY_MEGABYTES,
  type SharedGame,
  boardDeal,
  kindRules,
  modeOf,
} from 'gemfall-core/internal/game'
import {
  type FoundPuzzle,
  findPuzzleCode,
  looksLikePuzzleCode,
} from 'gemfall-core/internal/puzzles'
import type { Opened } from '../../electron/shared/contract.ts'
import { kindOf } from '../play/kinds/kinds.ts'
import { placeOfSent } from '../play/kinds/level/deals.ts'
import { loadBank, playFound } from '../play/kinds/puzzle/start.ts'
import { offerRace } from '../play/race-bot.ts'
import { offerGame, showSharedGame } from '../play/show-game.ts'
import { startGame } from '../play/start-game.ts'
import { receiveLevel } from '../play/start-level.ts'
import { bridge } from '../state/bridge.ts'
import { unpack } from '../state/unpack.ts'
import { describeAssisted } from '../text/describe.ts'
import { describeOptions, describeTitle } from '../play/kinds/light.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, dismissDialogs, showDialog, showFailure } from '../ui/dialogs.tsx'
import { Switch } from '../ui/fields.tsx'
import { Icon } from '../ui/icon.tsx'
import { PlayerName } from '../ui/player-name.tsx'
import { TextField } from '../ui/text-field.tsx'
import { toast } from '../ui/toasts.tsx'
import { makeMine } from '../workshop/own-levels.ts'
import { isBackupFile, offerBackup } from './backups.tsx'
import './share.css'

export { showOpening } from './opening-progress.tsx'

async function offerReplay(game: SharedGame, score: number): Promise<void> {
  const { share, common, format, medals, ladder } = t()
  const { deal } = game.replay
  const rules = kindRules(deal)
  const { Ending } = kindOf(deal)
  const level = levelOf(deal)
  const [headline, ...notes] = kindOf(deal).tellResult?.(game, '') ?? []
  const choice = await showDialog<'watch' | 'race' | 'bot' | 'play' | 'mine' | null>((answer) => (
    <Dialog title={describeTitle(deal)} onDismiss={() => answer(null)}>
      <p>
        {headline ? (
          [describeOptions(deal), ...notes].join(' · ')
        ) : (
          <>
            <PlayerName name={game.name} /> · {describeOptions(deal)}
          </>
        )}
        {game.assists.length > 0 && ` · ${describeAssisted(game)}`}
      </p>
      {Ending && !headline && (
        <p class="shared-ending">
          <Ending replay={game.replay} />
        </p>
      )}
      <p class={headline ? 'shared-score told' : 'shared-score'}>
        {headline ?? format.number(score)}
      </p>
      <p class="verified">
        <strong>
          <Icon name="check" /> {share.verified}
        </strong>
        {deal.carried ? t().stages.carried(deal.carried.score) : share.verifiedHelp}
      </p>
      <div class="buttons two">
        <button class="button primary" onClick={() => answer('watch')}>
          {common.watch}
        </button>
        {rules.race && (
          <button class="button primary" onClick={() => answer('race')}>
            {share.race}
          </button>
        )}
        {modeOf(deal).hasSides && (
          <button class="button primary" onClick={() => answer('play')}>
            {ladder.playDeal}
          </button>
        )}
        {level && (
          <button class="button" onClick={() => answer('mine')}>
            {t().workshop.makeMine}
          </button>
        )}
        {rules.medals && (
          <button class="button" onClick={() => answer('bot')}>
            {medals.race}
          </button>
        )}
        <button class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  ))
  if (choice === 'watch') await showSharedGame(game)
  if (choice === 'race') await startGame({ deal, rival: game })
  if (choice === 'play') await startGame({ deal })
  if (choice === 'bot') await offerRace(deal)
  if (choice === 'mine' && level) await makeMine(level)
}

/** Says what was doubtful in a board file, and lets the player choose where there is a choice. */
function askAboutNotes(
  source: string,
  deal: Deal,
  notes: readonly BoardNote[],
): Promise<Deal | null> {
  const { boardNotes } = t().problems
  const { share, common } = t()
  const doubt = notes.find((note) => note.kind === 'colour-or-blank')
  const choices: [string, Deal][] = doubt
    ? [
        [boardNotes.asColour(doubt.mark), deal],
        [boardNotes.asBlank(doubt.mark), boardDeal(doubt.blanked)],
      ]
    : [[share.play, deal]]
  const text = (
    <>
      <bdi class="source">{source}</bdi>
      {notes.map(boardNotes.describe).join(' ')}
    </>
  )
  return ask({ title: boardNotes.title, text, choices: [...choices, [common.cancel, null]] })
}

async function playOpened(
  { source, deal, notes = [] }: Extract<Opened, { kind: 'deal' }>,
  race: boolean,
): Promise<void> {
  const chosen = notes.length > 0 ? await askAboutNotes(source, deal, notes) : deal
  if (chosen) await (race && kindRules(deal).medals ? offerRace(chosen) : offerGame(chosen))
}

/** Today's level, or the code of an open one of the sixty, leads to that level, stars and all. */
async function openLevel(
  { draft, isCode }: Extract<Opened, { kind: 'level' }>,
  race: boolean,
): Promise<void> {
  if (race) toast(t().levelCodes.noRace)
  const placed = await placeOfSent(draft, isCode)
  if (placed) await offerGame(placed)
  else if (placed !== null) await receiveLevel(draft)
}

async function playCoded(code: string): Promise<void> {
  const found = findPuzzleCode(code, await loadBank())
  if (found.ok) return playFound(found.value)
  const { problems, puzzleProblems, common } = t()
  await ask({
    title: problems.title,
    text: puzzleProblems[found.error],
    choices: [[common.ok, null]],
  })
}

/** With `race`, a deal is played against a bot. */
export async function showOpened(opened: Opened, race = false): Promise<void> {
  // A file can come at any moment, and its game must not start under an old question.
  if (opened.kind !== 'failure') await dismissDialogs()
  if (opened.kind === 'failure') await showFailure(opened.failure)
  else if (opened.kind === 'deal') await playOpened(opened, race)
  else if (opened.kind === 'level') await openLevel(opened, race)
  else if (opened.kind === 'puzzle') await playCoded(opened.source)
  else if (opened.kind === 'backup') await offerBackup(opened)
  else await offerReplay(await unpack(opened.game), opened.score)
}

export async function openFile(): Promise<void> {
  const opened = await bridge.call('openFile')
  if (opened) await showOpened(opened)
}

/** For a file that is on no disk, such as one dragged out of an archive or a message. */
export async function openDropped(file: File): Promise<void> {
  const source = file.name
  if (file.size > MAX_REPLAY_MEGABYTES * 2 ** 20 && !(await isBackupFile(file))) {
    await showFailure({
      kind: 'replay',
      source,
      problem: { cause: 'too-large', megabytes: MAX_REPLAY_MEGABYTES },
    })
    return
  }
  const bytes = await file.bytes().catch(() => null)
  const opened: Opened | null = bytes
    ? await bridge.call('openDropped', source, bytes)
    : { kind: 'failure', failure: { kind: 'file', source, cause: 'unreadable' } }
  if (opened) await showOpened(opened)
}

/** A level's code whose start is lost or mistyped. */
const HEADLESS = /(?<!\S)[a-z\d]{30,}(?!\S)/i

/** What was typed, or the wish for a file; and whether a deal is to be played against a bot. */
interface Wish {
  readonly opened: Opened | 'file'
  readonly race: boolean
}

function OpenDialog({
  answer,
}: {
  answer: (wish: Wish | FoundPuzzle | null) => void
}): JSX.Element {
  const [race, setRace] = useState(false)
  const open = (opened: Wish['opened']) => answer({ opened, race })
  const [code, setCode] = useState('')
  const [problem, setProblem] = useState<string | null>(null)
  const { share, common, problems, puzzleProblems, medals, levels, levelCodes } = t()
  const isLevel = looksLikeLevelCode(code)
  const submit = async () => {
    if (isLevel || code.length > MAX_LEVEL_BYTES) {
      const found = findLevelCode(code)
      if (!found.ok) return setProblem(levels.problem(found.error))
      const opened: Opened = { kind: 'level', source: '', draft: found.value, isCode: true }
      return answer({ opened, race: false })
    }
    const typed = tathamBoards(code)
    if (typed) {
      const found = onlyBoard(typed)
      if (!found.ok) return setProblem(problems.board(found.error))
      const { board, notes } = found.value
      return open({ kind: 'deal', source: '', deal: boardDeal(board), notes })
    }
    if (looksLikePuzzleCode(code)) {
      const found = findPuzzleCode(code, await loadBank())
      return found.ok ? answer(found.value) : setProblem(puzzleProblems[found.error])
    }
    const read = findGameCode(code)
    if (read.ok) open({ kind: 'deal', source: code, deal: read.value })
    else setProblem(HEADLESS.test(code) ? levelCodes.faults.none : problems.replay(read.error))
  }
  const type = (text: string) => {
    setCode(text)
    setProblem(null)
  }
  return (
    <Dialog title={share.openTitle} onDismiss={() => answer(null)} onSubmit={submit}>
      <TextField
        label={share.code}
        value={code}
        onInput={type}
        help={share.openHelp}
        error={problem}
        // One more, so that a paste that was cut off is known to be too long.
        maxLength={MAX_LEVEL_BYTES + 1}
      />
      {!isLevel && <Switch label={medals.race} value={race} onChange={setRace} />}
      <div class="buttons">
        <button class="button primary">{share.play}</button>
        <button class="button" type="button" onClick={() => open('file')}>
          {share.openFile}
        </button>
        <button class="button" type="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

export async function askWhatToOpen(): Promise<void> {
  const wish = await showDialog<Wish | FoundPuzzle | null>((answer) => (
    <OpenDialog answer={answer} />
  ))
  if (wish && 'puzzle' in wish) return playFound(wish)
  const opened = wish?.opened === 'file' ? await bridge.call('openFile') : wish?.opened
  if (opened) await showOpened(opened, wish?.race)
}
