import type { Deal, Game, Session, Versus } from 'gemfall-core/internal/game'
import type { GameEvent, Move, State } from 'gemfall-core/internal/rules'
import type { Finished, SavedGame } from '../../../shared/contract.ts'
import type { Player } from '../../../shared/player.ts'
import type { TerminalStorage } from '../../../storage/terminal.ts'
import type { Challenge } from '../../duel-flags.ts'
import type { Keyboard } from '../keyboard.ts'
import type { MedalTargets } from '../medal-targets.ts'
import type { Results } from '../results.ts'

/** The lines around a board. The figures share one. */
export interface Panel {
  readonly above?: readonly string[]
  /** Left out of a pipe, and where there is no room. */
  readonly beside?: readonly string[]
  readonly figures?: readonly string[]
  readonly below?: readonly string[]
}

/** A game that has been handed in. */
export interface Ended {
  readonly game: Game
  readonly player: Player
  readonly storage: TerminalStorage
  readonly deal: Deal
  readonly state: State
  readonly finished: Finished
  /** The player's best in the same table since the program started, before this game. */
  readonly sessionBest: number | null
  readonly targets: MedalTargets
}

/** A line of the menu that starts a duel. The first of its words is its key. */
export interface NextDuel {
  readonly words: readonly string[]
  readonly label: string
  readonly deal: Deal
  readonly challenge: Challenge
}

/** What the menu offers after a game, besides a new deal. */
export interface Offers {
  readonly same?: Deal
  /** A level's number on the map. */
  readonly next?: number | undefined
  readonly duels?: readonly NextDuel[]
}

/** A new game that is still without its other side. */
export interface Lobby {
  readonly keyboard: Keyboard
  readonly storage: TerminalStorage
  readonly player: Player
  readonly deal: Deal
  readonly waiting: readonly SavedGame[]
  readonly challenge: Challenge | undefined
  /** Without a challenge, the player wants to choose. */
  readonly asks: boolean
}

export interface Pairing {
  readonly deal: Deal
  readonly versus?: Versus
}

/** Whose move it is, in a game of two sides. */
export interface Turn {
  readonly name: string
  /** Only where two people share the keyboard. */
  readonly owner?: string | undefined
  readonly prompt?: string
  /** Only for the computer's side. */
  think?(): Move
}

export interface CostOfHelp {
  /** Such as `the game sets no record`. */
  readonly result: string
  /** It stands among the figures from then on. */
  readonly mark: string
  /** Said when help is first used. */
  readonly news?: string
}

/** A word that leaves a game: it `ends` it, or else the game waits. */
export interface WayOut {
  readonly word: string
  readonly help: string
  readonly ends: boolean
  /** It must be answered with yes first. */
  readonly question?: (state: State) => string
  /** Writes into the game how it ended. */
  readonly mark?: (game: Game, state: State) => Game
}

/** What is being played, as the terminal tells it. What it has and lacks is the core's `kindRules`. */
export interface Kind {
  title(deal: Deal): string
  /** Said before the first board. */
  opening(deal: Deal): readonly string[]
  /** What help adds to the ruleset's own. */
  rules(session: Session): readonly string[]
  panel(session: Session): Panel
  /** A line for each event that a player would want to hear of. */
  tell(events: readonly GameEvent[], session: Session): string[]
  /** If any of them leaves the game waiting, it is saved as it goes, and waits when cut off too. */
  readonly waysOut: readonly WayOut[]
  readonly costOfHelp: CostOfHelp | null
  results(ended: Ended): Results | Promise<Results>
  /** If not, the review waits at the menu, and the results stay on the screen. */
  readonly reviewsAtOnce: boolean
  offers(
    session: Session,
    before: Offers,
    player: Player,
    storage: TerminalStorage,
  ): Offers | Promise<Offers>
  /** For the menu, where its player and its score would not say it. */
  describeWaiting?(save: SavedGame): string
  /** Finds the other side of a new game, or the game against them that waits. `null` goes back. */
  readonly pairUp?: (lobby: Lobby) => Promise<Pairing | SavedGame | null>
  /** The same kind, knowing who plays this game. */
  between?(game: Game): Kind
  turn?(state: State): Turn
  /** How many of the moves so far were a person's, if not all. */
  typedMoves?(session: Session): number
  /** How many moves an undo takes back, if not simply one. There is then no redo. */
  takeBack?(session: Session): number
  /** For the review: what a move lost, and what a habit did, from the engine's measure of them. */
  describeLoss(loss: number): string
  describeHabitCost(points: number): string
}

export function canWait({ waysOut }: Kind): boolean {
  return waysOut.some(({ ends }) => !ends)
}
