import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { MODE_IDS } from 'gemfall-core/internal/rules'
import { loadStage } from '../../board/load-stage.ts'
import { GemPicture } from '../../board/mini-board.tsx'
import { useActions } from '../../input/actions.ts'
import { whileBusy } from '../../input/busy.ts'
import { startMode } from '../../play/start-game.ts'
import { Face } from '../../players/face.tsx'
import { askNameIfDue, changePlayer } from '../../players/who-plays.ts'
import { NextReward } from '../../rewards/next-reward.tsx'
import { bridge } from '../../state/bridge.ts'
import { afterLaunch } from '../../state/launch.ts'
import { player, playerName } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { medalsKept } from '../../state/stored.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { MuteButton } from '../../ui/buttons.tsx'
import { exit } from '../../ui/exit.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { Hero, playNext } from './hero.tsx'
import { ModeCard, ModeTile } from './mode-card.tsx'
import { DailyTile, DuelTile, JourneyTile, PuzzlesTile, WorkshopTile } from './tiles.tsx'
import './menu.css'

/** The first games have a card each, and the others a tile. */
const CARDS = 3

function Link({
  icon,
  label,
  onClick,
}: {
  icon: IconName
  label: string
  onClick: () => unknown
}): JSX.Element {
  return (
    <button class="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  )
}

function open(): Promise<void> {
  return whileBusy(async () => (await import('../../share/opening.tsx')).askWhatToOpen())
}

export function Menu(): JSX.Element {
  const { menu } = t()
  const { lastMode } = settings.value
  const today = useToday()
  const load = async () => (await import('./overview.ts')).loadOverview(today)
  const overview = useLoad(load, [today])
  const medals = useLoad(
    () => afterLaunch().then(() => bridge.call('bestMedals')),
    [medalsKept.value],
  )
  const play = () => void playNext(async () => (overview ?? (await load())).next)

  useActions(({ kind }) => {
    if (kind !== 'confirm' || document.activeElement !== document.body) return false
    play()
    return true
  })
  useEffect(() => void afterLaunch().then(() => loadStage()), [])
  useEffect(() => void askNameIfDue(), [])

  return (
    <main class="menu" {...onBackground(() => void startMode(lastMode))}>
      <div class="menu-bar">
        <button class="button player" title={menu.changePlayer} onClick={changePlayer}>
          {player.value ? <Face face={player.value.face} /> : <Icon name="person" />}
          <span class="unseen">{menu.changePlayer}: </span>
          <PlayerName name={playerName.value} />
        </button>
        <MuteButton />
      </div>
      <h1>
        <GemPicture colour={1} special={null} />
        <GemPicture colour={2} special={null} />
        <span class="wordmark">Gemfall</span>
        <GemPicture colour={3} special={null} />
        <GemPicture colour={5} special={null} />
      </h1>
      <Hero next={overview?.next} play={play} />
      <section class="mode-cards" aria-label={menu.newGame}>
        {MODE_IDS.slice(0, CARDS).map((mode) => (
          <ModeCard key={mode} {...{ mode, overview, medals }} />
        ))}
      </section>
      <section class="menu-ways" aria-label={menu.moreWays}>
        <JourneyTile overview={overview} />
        <PuzzlesTile overview={overview} />
        <DailyTile overview={overview} />
        <DuelTile overview={overview} />
        {MODE_IDS.slice(CARDS)
          .filter((mode) => mode !== 'duel')
          .map((mode) => (
            <ModeTile key={mode} {...{ mode, overview, medals }} />
          ))}
        <WorkshopTile />
        <NextReward />
      </section>
      <nav>
        <Link icon="dice" label={menu.options} onClick={() => go('options', { mode: lastMode })} />
        <Link icon="trophy" label={menu.records} onClick={() => go('records', {})} />
        <Link icon="folder" label={menu.open} onClick={open} />
        <Link icon="sliders" label={menu.settings} onClick={() => go('settings', {})} />
        <Link icon="info" label={menu.about} onClick={() => go('about', {})} />
        <Link icon="exit" label={menu.exit} onClick={exit} />
      </nav>
    </main>
  )
}
