import { categoryOf } from 'gemfall-core/internal/game'
import type { ComponentType, JSX } from 'preact'
import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import { loadStage } from '../../board/load-stage.ts'
import { GemPicture } from '../../board/mini-board.tsx'
import { useActions } from '../../input/actions.ts'
import { whileBusy } from '../../input/busy.ts'
import { startMode } from '../../play/start-game.ts'
import { Face } from '../../players/face.tsx'
import { changePlayer } from '../../players/who-plays.ts'
import { bridge } from '../../state/bridge.ts'
import { player, playerName } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { medalsKept } from '../../state/stored.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { WindowButtons } from '../../ui/buttons.tsx'
import { exit } from '../../ui/exit.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { DailyTile } from './daily-tile.tsx'
import { useAfterLaunch } from './feature-tile.tsx'
import { JourneyTile } from './journey-tile.tsx'
import { LessonsTile } from './lessons-tile.tsx'
import { DuelCard, ModeCard } from './mode-card.tsx'
import { PuzzlesTile } from './puzzles-tile.tsx'
import './menu.css'

/** What to do next, beside the games. Each draws one `FeatureTile`, or nothing. */
const FEATURES: readonly ComponentType[] = [JourneyTile, PuzzlesTile, DailyTile, LessonsTile]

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
  const { menu, lessons, workshop } = t()
  const { lastMode } = settings.value
  const saved = useLoad(() => bridge.call('savedGames'))
  const tables = useLoad(() => bridge.call('scoreTables'))
  const medals = useAfterLaunch(() => bridge.call('bestMedals'), [medalsKept.value])
  const playLast = () => void startMode(lastMode)

  useActions(({ kind }) => {
    if (kind !== 'confirm' || document.activeElement !== document.body) return false
    playLast()
    return true
  })
  useAfterLaunch(() => loadStage())

  return (
    <main class="menu" {...onBackground(playLast)}>
      <div class="menu-bar">
        <button class="button player" title={menu.changePlayer} onClick={changePlayer}>
          {player.value ? <Face face={player.value.face} /> : <Icon name="person" />}
          <span class="unseen">{menu.changePlayer}: </span>
          <PlayerName name={playerName.value} />
        </button>
        <WindowButtons />
      </div>
      <h1>
        <GemPicture colour={1} special={null} />
        <GemPicture colour={2} special={null} />
        <span class="wordmark">Gemfall</span>
        <GemPicture colour={3} special={null} />
        <GemPicture colour={5} special={null} />
      </h1>
      <section class="mode-cards" aria-label={menu.newGame}>
        {MODE_IDS.map((mode) => {
          const Card = MODES[mode].hasSides ? DuelCard : ModeCard
          return (
            <Card
              key={mode}
              mode={mode}
              tables={tables}
              medals={medals}
              saves={saved?.filter(({ game }) => categoryOf(game.replay.deal) === mode) ?? []}
            />
          )
        })}
      </section>
      <section class="features" aria-label={menu.whatNext}>
        {FEATURES.map((Feature, index) => (
          <Feature key={index} />
        ))}
      </section>
      <nav>
        <Link icon="cap" label={lessons.title} onClick={() => go('lessons', {})} />
        <Link icon="hammer" label={workshop.title} onClick={() => go('workshop', {})} />
        <Link icon="trophy" label={menu.scores} onClick={() => go('scores', {})} />
        <Link icon="clock" label={menu.history} onClick={() => go('history', {})} />
        <Link icon="chart" label={menu.statistics} onClick={() => go('statistics', {})} />
        <Link icon="folder" label={menu.open} onClick={open} />
        <Link icon="sliders" label={menu.settings} onClick={() => go('settings', {})} />
        <Link icon="info" label={menu.about} onClick={() => go('about', {})} />
        <Link icon="exit" label={menu.exit} onClick={exit} />
      </nav>
    </main>
  )
}
