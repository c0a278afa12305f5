import type { JSX } from 'preact'
import {
  type Deal,
  type Person,
  isAgainst,
  rungOf,
  seatsOf,
  sideOf,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { duelsAgainst } from 'gemfall-core/internal/progress'
import { otherSide } from 'gemfall-core/internal/rules'
import { whileBusy } from '../../input/busy.ts'
import { startDuel } from '../../play/start-duel.ts'
import { continueGame } from '../../play/start-game.ts'
import { askForPlayersName } from '../../players/choose-player.tsx'
import { whoPlays } from '../../players/who-plays.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId, players, reloadHousehold } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { toast } from '../../ui/toasts.tsx'
import { type Choosing, Opponent, describeTally } from './opponent.tsx'
import { askTerms } from './terms.tsx'

function challenge(against: Person, deal: Deal | undefined): Promise<void> {
  return whileBusy(async () => {
    const player = await whoPlays()
    if (!player || player.id === against.owner) return
    const saves = await bridge.call('savedGames')
    const isWaiting = saves.some(({ game }) => isAgainst(game, against) && wasPlayed(game))
    if (isWaiting && !deal) return startDuel({ against })
    const past = duelsAgainst(await bridge.call('duels'), against)
    const terms = await askTerms({ own: { name: player.name, owner: player.id }, against, past })
    if (terms) await startDuel({ against, deal, ...terms })
  })
}

function challengeNew(deal: Deal | undefined): Promise<void> {
  return whileBusy(async () => {
    const { ladder } = t()
    const name = (await whoPlays()) && (await askForPlayersName(ladder.whoIsOther))
    if (!name) return
    const added = await bridge.call('addPlayer', name)
    if (added.id === playerId.peek()) return toast(ladder.thatIsYou)
    await reloadHousehold()
    await challenge({ name: added.name, owner: added.id }, deal)
  })
}

export function People({ standing: { duels, waiting }, deal }: Choosing): JSX.Element {
  const { ladder, players: words } = t()
  const others = players.value
    .filter(({ id }) => id !== playerId.value)
    .map(({ id, name }) => ({ name, owner: id }))
  // Against someone who has since been removed, say.
  const strays = waiting.filter(
    ({ game }) => !rungOf(game) && !others.some((other) => isAgainst(game, other)),
  )
  const [latest] = deal ? [] : waiting
  return (
    <section class="people">
      <h2>{ladder.twoPlayers}</h2>
      <ul>
        {others.map((other) => {
          const theirs = waiting.find(({ game }) => isAgainst(game, other))
          return (
            <Opponent
              key={other.owner}
              seat={other}
              waiting={theirs}
              first={theirs !== undefined && theirs === latest}
              line={describeTally(duels, other)}
              onClick={() => challenge(other, deal)}
            />
          )
        })}
        {strays.map((stray) => (
          <Opponent
            key={stray.game.id}
            seat={seatsOf(stray.game)[otherSide(sideOf(stray.game, playerId.value))]}
            waiting={stray}
            first={stray === latest}
            line=""
            onClick={() => continueGame(stray.game)}
          />
        ))}
        <li>
          <button class="button newcomer" onClick={() => challengeNew(deal)}>
            <Icon name="plus" /> {words.add}
          </button>
        </li>
      </ul>
    </section>
  )
}
