import type { JSX } from 'preact'
import { useEffect, useId, useRef } from 'preact/hooks'
import type { Player } from '../../electron/shared/player.ts'
import { bridge } from '../state/bridge.ts'
import { followHousehold, player, playerId, players } from '../state/players.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { Icon } from '../ui/icon.tsx'
import { PlayerName } from '../ui/player-name.tsx'
import { editPlayer } from './edit-player.tsx'
import { Face } from './face.tsx'
import { addPlayer, helpIfTaken } from './introduce.tsx'
import { askForName } from './name-dialog.tsx'
import './players.css'

export function askForPlayersName(title: string): Promise<string | null> {
  return askForName({ title, help: (name) => helpIfTaken(name, t().players.isHere), first: '' })
}

type Wish = { readonly choose: string } | { readonly edit: Player } | 'new'

function Tile({ of, answer }: { of: Player; answer: (wish: Wish) => void }): JSX.Element {
  const words = t().players
  const id = useId()
  return (
    <li>
      <button
        type="button"
        class="button pick"
        id={id}
        aria-current={of.id === playerId.value || undefined}
        onClick={() => answer({ choose: of.id })}
      >
        <Face face={of.face} />
        <PlayerName name={of.name} />
        {of.gentle && <span class="tag">{words.gentle}</span>}
      </button>
      <button
        type="button"
        class="button edit"
        aria-describedby={id}
        onClick={() => answer({ edit: of })}
      >
        <Icon name="pencil" /> {words.edit}
      </button>
    </li>
  )
}

function List({ answer }: { answer: (wish: Wish | null) => void }): JSX.Element {
  const { menu, common, players: words } = t()
  const list = useRef<HTMLUListElement>(null)
  // Enter, pressed once too often, then changes nothing.
  useEffect(() => list.current?.querySelector<HTMLElement>('[aria-current]')?.focus(), [])
  return (
    <Dialog title={menu.whoIsPlaying} wide onDismiss={() => answer(null)}>
      <ul class="player-list" ref={list}>
        {players.value.map((each) => (
          <Tile key={each.id} of={each} answer={answer} />
        ))}
        <li>
          <button type="button" class="button pick" onClick={() => answer('new')}>
            <Icon name="plus" /> {words.add}
          </button>
        </li>
      </ul>
      <div class="buttons">
        <button type="button" class="button" onClick={() => answer(null)}>
          {common.close}
        </button>
      </div>
    </Dialog>
  )
}

/** The list of faces; or, before there is any, the question for a name. Gives who is then playing. */
export async function choosePlayer(): Promise<Player | null> {
  while (players.peek().length > 0) {
    const wish = await showDialog<Wish>((answer) => <List answer={answer} />)
    if (wish === null) return player.peek()
    if (wish === 'new') {
      if (await addPlayer(t().players.add)) return player.peek()
    } else if ('choose' in wish) {
      followHousehold(await bridge.call('choosePlayer', wish.choose))
      return player.peek()
    } else if ((await editPlayer(wish.edit)) === 'gone') return player.peek()
  }
  await addPlayer(t().players.yourName)
  return player.peek()
}
