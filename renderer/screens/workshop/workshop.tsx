import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { nameKey } from 'gemfall-core/internal/game'
import { SIGNS } from '../../board/art/signs.ts'
import { Picture } from '../../board/mini-board.tsx'
import { whileBusy } from '../../input/busy.ts'
import { focusOn } from '../../input/controls.ts'
import { FEATURES } from '../../play/kinds/level/features.ts'
import { Face } from '../../players/face.tsx'
import { askForName } from '../../players/name-dialog.tsx'
import { playerId, players } from '../../state/players.ts'
import type { Screens } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { visitState } from '../../ui/visit-state.ts'
import { type Library, type Listed, levelsOf, loadLibrary } from './listed.ts'
import { newLevel, playSurprise } from './new-level.tsx'
import { openLevel } from './open-level.ts'
import { PAGE_SIZE, Shelf, isOnShow, nameOf } from './shelf.tsx'
import './workshop.css'

interface View {
  /** The level to bring into view, once it is no longer the one that the route names. */
  readonly sought?: string | null
  /** By the id of a section. */
  readonly pages: Readonly<Record<string, number>>
  /** Only the levels with this in their names are shown. */
  readonly find: string
}

const useView = visitState<View>(() => ({ pages: {}, find: '' }))

interface Section {
  readonly id: string
  readonly label: string
  readonly picture?: ComponentChildren
  readonly levels: readonly Listed[]
}

/** The player's own come first. A try whose level is on no shelf, such as a surprise, has one made for it. */
function sectionsOf(library: Library): Section[] {
  const { workshop, players: words } = t()
  const own = playerId.value
  const loose = library.waiting.filter(
    (each) => !library.levels.some((level) => level.key() === each.key() && level.isFinished()),
  )
  const others = players.value.filter(({ id }) => id !== own)
  return [
    { id: 'waiting', label: words.unfinished, levels: loose },
    { id: 'own', label: workshop.mine, levels: levelsOf(library, own) },
    ...others.map(({ id, name, face }) => ({
      id,
      label: workshop.levelsOf(isolated(name)),
      picture: <Face face={face} />,
      levels: levelsOf(library, id),
    })),
  ]
}

async function enterCode(): Promise<void> {
  await (await import('../../share/opening.tsx')).askWhatToOpen()
}

function Ways(): JSX.Element {
  const { workshop } = t()
  const [, change] = useView()
  const first = useRef<HTMLButtonElement>(null)
  // A level that is sought is drawn after this, and takes the focus from it.
  useLayoutEffect(() => focusOn(first.current ?? undefined), [])
  const start = (work: () => Promise<void>) => (): void => {
    change({ sought: null, pages: {}, find: '' })
    void whileBusy(work)
  }
  return (
    <div class="buttons workshop-ways">
      <button ref={first} class="button primary" onClick={start(newLevel)}>
        <Icon name="plus" /> {workshop.newLevel}
      </button>
      <button class="button" onClick={start(playSurprise)}>
        <Icon name="dice" /> {workshop.surprise}
      </button>
      <button class="button" onClick={start(enterCode)}>
        <Icon name="folder" /> {workshop.enterCode}
      </button>
    </div>
  )
}

function Welcome(): JSX.Element {
  const { workshop } = t()
  return (
    <div class="card workshop-welcome">
      <p class="workshop-things">
        {FEATURES.slice(1).map((feature) => (
          <Picture key={feature} art={SIGNS[feature]} />
        ))}
      </p>
      <h2>{workshop.empty}</h2>
      <p>{workshop.emptyHelp}</p>
      <Ways />
    </div>
  )
}

function Shelves({ library, level }: Screens['workshop'] & { library: Library }): JSX.Element {
  const { workshop } = t()
  const [{ sought: wanted = level, pages, find }, change] = useView()
  const isFound = (each: Listed): boolean => !find || nameKey(nameOf(each)).includes(nameKey(find))
  const sections = sectionsOf(library)
    .map((section) => ({ ...section, levels: section.levels.filter(isFound) }))
    .filter(({ levels }) => levels.some(isOnShow))
  const all = wanted ? sections.flatMap(({ levels }) => levels) : []
  const sought =
    all.find(({ id }) => id === wanted) ??
    (wanted === level ? all.find((each) => each.key() === wanted) : undefined)
  const seek = (id: string): void => change({ sought: id, find: '' })
  return (
    <>
      {find && (
        <p class="workshop-found">
          <Icon name="search" />
          <bdi>{sections.length > 0 ? find : workshop.noneFound}</bdi>
          <button class="button" onClick={() => change({ find: '', pages: {} })}>
            {workshop.showAll}
          </button>
        </p>
      )}
      {sections.map(({ id, label, picture, levels }) => (
        <div key={id} class="shelf-section">
          <h2>
            {picture} {label}
          </h2>
          <Shelf
            {...{ label, levels, library, sought }}
            page={pages[id] ?? 0}
            onPage={(page) => change({ sought: null, pages: { ...pages, [id]: page } })}
            onOpen={(chosen, page) => {
              change({ sought: chosen.id, pages: { ...pages, [id]: page } })
              void whileBusy(() => openLevel(chosen, seek))
            }}
          />
        </div>
      ))}
    </>
  )
}

export function Workshop({ level }: Screens['workshop']): JSX.Element {
  const { workshop } = t()
  const [{ find }, change] = useView()
  const library = useLoad(loadLibrary)
  const hasOwn = library && levelsOf(library, playerId.value).length > 0
  const search = async (): Promise<void> => {
    const typed = await askForName({
      title: workshop.find,
      help: () => workshop.findHelp,
      first: find,
    })
    if (typed !== null) change({ find: typed, pages: {}, sought: null })
  }
  const tools = (
    <>
      {library && library.levels.length > PAGE_SIZE && (
        <IconButton icon="search" label={workshop.find} onClick={search} />
      )}
      {hasOwn && <Ways />}
    </>
  )
  return (
    <Page title={workshop.title} class="workshop" tools={tools}>
      {library && !hasOwn && <Welcome />}
      {library && <Shelves {...{ library, level }} />}
    </Page>
  )
}
