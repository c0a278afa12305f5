import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { sharedTargetsKey } from 'gemfall-core/internal/engine'
import { type Deal, modesWith, tableKey } from 'gemfall-core/internal/game'
import type { ScoreTable, Summary } from 'gemfall-core/internal/progress'
import { GameMedal } from '../../medals/game-medal.tsx'
import { MedalBar } from '../../medals/medal-bar.tsx'
import { useTargets } from '../../medals/targets.ts'
import { raceStoredGame, showStoredGame } from '../../play/show-game.ts'
import { Owner } from '../../players/face.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { describeAssisted } from '../../text/describe.ts'
import { describeOptions } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { GameFilter, OptionsFilter } from './filters.tsx'
import { oneOf, useView } from './view.ts'
import './scores.css'

const SCORED = modesWith('table')

function RaceButton({ game }: { game: Summary }): JSX.Element {
  return (
    <IconButton
      icon="flag"
      label={t().players.raceGame(isolated(game.name), game.score)}
      onClick={() => void raceStoredGame(game.id)}
    />
  )
}

/** Each player's best, so that one strong player does not hide the rest. */
function Bests({ games }: { games: readonly Summary[] }): JSX.Element {
  const { players: words, format } = t()
  const id = useId()
  return (
    <section>
      <h2 id={id}>{words.bests}</h2>
      <ol class="bests" aria-labelledby={id}>
        {games.map((game) => (
          <li key={game.id} class="card">
            <span class="who">
              <Owner of={game} />
            </span>
            <b>{format.number(game.score)}</b>
            <RaceButton game={game} />
          </li>
        ))}
      </ol>
    </section>
  )
}

function Row({ game, rank }: { game: Summary; rank: number | null }): JSX.Element {
  const { format, scores } = t()
  return (
    <tr
      class={rank ? 'opens' : 'opens unranked'}
      onClick={({ target }) =>
        target instanceof Element && !target.closest('button') && showStoredGame(game.id)
      }
    >
      <td>
        <span class="rank" data-rank={rank}>
          {rank ?? '–'}
        </span>
      </td>
      <td class="who">
        <Owner of={game} /> {!rank && <span class="tag">{describeAssisted(game)}</span>}
      </td>
      <td class="award">
        <GameMedal game={game} />
      </td>
      <td class="points">{format.number(game.score)}</td>
      <td class="when">{format.date(game.playedAt)}</td>
      <td class="ways">
        <RaceButton game={game} />
        <IconButton
          icon="play"
          label={scores.watchGame(game.score)}
          onClick={() => void showStoredGame(game.id)}
        />
      </td>
    </tr>
  )
}

/** Shown where all of a table's deals have the same targets. */
function TableTargets({ table }: { table: ScoreTable }): JSX.Element | null {
  const { mode, rules, options, bests } = table
  const deal = { mode, rules, options, seed: 0 }
  return sharedTargetsKey(deal) ? (
    <Ladder deal={deal} score={bests.find(({ owner }) => owner === playerId.value)?.score ?? 0} />
  ) : null
}

function Ladder({ deal, score }: { deal: Deal; score: number }): JSX.Element {
  const targets = useTargets(deal) ?? undefined
  return (
    <div class="card ladder">
      <MedalBar score={score} targets={targets} assisted={false} figures />
    </div>
  )
}

export function Scores(): JSX.Element {
  const { scores, common, medals } = t()
  const [{ mode: chosen, table: key }] = useView()
  const mode = oneOf(SCORED, chosen)
  const tables = useLoad(() => bridge.call('scoreTables'))?.filter((each) => each.mode === mode)
  const usual = tableKey({ mode, options: settings.value.options[mode] })
  const table =
    tables?.find((each) => each.key === key) ??
    tables?.find((each) => each.key === usual) ??
    tables?.[0]
  return (
    <>
      <div class="filters">
        <GameFilter offered={SCORED} value={mode} />
        {tables && table && (
          <OptionsFilter
            value={table.key}
            choices={tables.map((each) => [each.key, describeOptions(each)])}
          />
        )}
      </div>
      {tables && !table && <p class="card empty">{scores.empty}</p>}
      {table && table.bests.length > 1 && <Bests games={table.bests} />}
      {table && <TableTargets table={table} />}
      {table && (
        <div class="card">
          <table class="table">
            <thead>
              <tr>
                <th>{scores.rank}</th>
                <th>{scores.name}</th>
                <th class="award">{medals.medal}</th>
                <th class="points">{common.score}</th>
                <th class="when">{scores.date}</th>
                <th>
                  <span class="unseen">{scores.replay}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {table.top.map((game, index) => (
                <Row key={game.id} game={game} rank={index + 1} />
              ))}
              {table.assisted.map((game) => (
                <Row key={game.id} game={game} rank={null} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  )
}
