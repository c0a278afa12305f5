import type { JSX } from 'preact'
import { gameCode } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import { keyLesson, ladderOf } from 'gemfall-core/internal/progress'
import { whileBusy } from '../../input/busy.ts'
import { isPassed, startLesson } from '../../play/kinds/lesson/progress.ts'
import { bridge } from '../../state/bridge.ts'
import { isGentle, playerName } from '../../state/players.ts'
import type { Screens } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { Bots } from './bots.tsx'
import type { Standing } from './opponent.tsx'
import { People } from './people.tsx'
import { Rating } from './rating.tsx'
import './duel.css'

async function loadStanding(): Promise<Standing> {
  const [duels, saves] = await Promise.all([bridge.call('duels'), bridge.call('savedGames')])
  return { duels, ladder: ladderOf(duels), waiting: saves.filter(({ scores }) => scores) }
}

function GivenDeal({ deal }: { deal: Deal }): JSX.Element {
  const { ladder } = t()
  const seen = useLoad(() => bridge.call('hasSeen', deal))
  return (
    <p class="card given">
      <b>{ladder.chooseForDeal}</b> <span>{gameCode(deal)}</span>{' '}
      {seen && !isGentle.value && <span>{ladder.seen}</span>}
    </p>
  )
}

function playPuzzles(): Promise<void> {
  return whileBusy(async () =>
    (await import('../../play/kinds/puzzle/start.ts')).playRated(['duel']),
  )
}

function Tools(): JSX.Element {
  const lesson = keyLesson('duel')
  return (
    <>
      {lesson && !isPassed(lesson) && (
        <button class="button" onClick={() => startLesson(lesson)}>
          <Icon name="cap" /> {t().ladder.learn}
        </button>
      )}
      <button class="button" onClick={playPuzzles}>
        <Icon name="puzzle" /> {t().puzzles.title}
      </button>
      <PlayerName name={playerName.value} />
    </>
  )
}

export function DuelScreen({ deal }: Screens['duel']): JSX.Element {
  const standing = useLoad(loadStanding)
  return (
    <Page title={t().modes.duel.title} class="opponents" tools={<Tools />}>
      {deal && <GivenDeal deal={deal} />}
      {standing && (
        <>
          <Bots standing={standing} deal={deal} />
          <div class="below">
            <People standing={standing} deal={deal} />
            {!isGentle.value && <Rating standing={standing} />}
          </div>
        </>
      )}
    </Page>
  )
}
