import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { journeyOf, mayPlayLevel } from 'gemfall-core/internal/progress'
import { randomSeed } from '../../play/random-seed.ts'
import { playLevel } from '../../play/start-level.ts'
import { whoPlays } from '../../players/who-plays.ts'
import { playerId, players } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { Select } from '../../ui/select.tsx'
import { editBlank, editCopy } from '../../workshop/own-levels.ts'
import { Cancel, chooseWay, surprise } from '../../workshop/ways.tsx'
import { type Library, type Listed, levelsOf, listLoose, loadLibrary } from './listed.ts'
import { Shelf, isOnShow } from './shelf.tsx'

export async function playSurprise(): Promise<void> {
  const made = (await whoPlays()) && (await surprise(randomSeed()))
  if (made) await playLevel(made)
}

/** The player's own, the journey's that are open to them, and each other player's. */
function sourcesIn(library: Library): (readonly [label: string, levels: readonly Listed[]])[] {
  const { workshop, journey: words } = t()
  const own = playerId.peek()
  const journey = journeyOf(library.games.filter(({ owner }) => owner === own))
  const open = journey.stars.flatMap((_, index) =>
    mayPlayLevel(journey, index + 1) ? listLoose(journeyLevel(index + 1)) : [],
  )
  const others = players.peek().filter(({ id }) => id !== own)
  return [
    [workshop.mine, levelsOf(library, own)] as const,
    [words.title, open] as const,
    ...others.map(
      ({ id, name }) => [workshop.levelsOf(isolated(name)), levelsOf(library, id)] as const,
    ),
  ].filter(([, levels]) => levels.some(isOnShow))
}

interface PickerProps {
  readonly library: Library
  readonly answer: (draft: LevelDraft | null) => void
}

function Picker({ library, answer }: PickerProps): JSX.Element {
  const { workshop } = t()
  const sources = useMemo(() => sourcesIn(library), [])
  const [{ source, page }, setView] = useState({ source: 0, page: 0 })
  const [label = '', levels = []] = sources[source] ?? []
  return (
    <Dialog title={workshop.fromLevel} wide onDismiss={() => answer(null)}>
      <div class="shelf-section">
        <Select
          label={workshop.whose}
          value={source}
          choices={sources.map(([each], index) => [index, each])}
          onChange={(chosen) => setView({ source: chosen, page: 0 })}
        />
        <Shelf
          {...{ label, levels, library, page }}
          onPage={(chosen) => setView({ source, page: chosen })}
          onOpen={({ draft }) => answer(draft)}
        />
      </div>
      <Cancel answer={answer} />
    </Dialog>
  )
}

async function pickLevel(): Promise<LevelDraft | null> {
  const library = await loadLibrary()
  return showDialog<LevelDraft>((answer) => <Picker {...{ library, answer }} />)
}

export async function newLevel(): Promise<void> {
  if (!(await whoPlays())) return
  const { workshop } = t()
  const editFrom = (find: () => Promise<LevelDraft | null>) => async (): Promise<void> => {
    const draft = await find()
    if (draft) await editCopy(draft)
  }
  const begin = await chooseWay(workshop.newLevel, [
    ['plus', workshop.startEmpty, editBlank],
    ['copies', workshop.fromLevel, editFrom(pickLevel)],
    ['dice', workshop.surprise, editFrom(() => surprise(randomSeed()))],
  ])
  await begin?.()
}
