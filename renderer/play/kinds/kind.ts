import type { ReadonlySignal } from '@preact/signals'
import type { ComponentChildren, FunctionComponent } from 'preact'
import type {
  Assist,
  BestMove,
  Deal,
  Game,
  OfKind,
  Replay,
  Seat,
  SharedGame,
  Timeline,
} from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { State } from 'gemfall-core/internal/rules'
import type { Scenery } from '../../backdrop/paint.ts'
import type { Action } from '../../input/actions.ts'
import type { Mood } from '../../sound/music.ts'
import type { GameStart, Screens } from '../../state/routes.ts'
import type { IconName } from '../../ui/icon.tsx'
import type { Banners } from '../banners.ts'
import type { Controls } from '../controls.ts'
import type { Parting } from '../curtain.ts'
import type { Ghost } from '../ghost.ts'
import type { Hints } from '../hints.ts'
import type { Round } from '../round.ts'
import type { ReviewRuleset } from '../rulesets/review.ts'
import type { Tip } from '../tips.ts'

/** A deal, a summary or a table. */
export type Described = OfKind & Pick<Deal, 'options' | 'board'>

/** What can be done with a game of the history, by its id. */
export interface StoredGames {
  readonly watch: (id: string) => unknown
  readonly race: (id: string) => unknown
}

/**
 * The part of a kind that the menu needs. It is in the first script, so whatever needs a board, the
 * engine or the levels is imported dynamically.
 */
export interface LightKind {
  /** `Blitz`, or `Level 12`. */
  title(game: OfKind): string
  /** A name of its own, shown under the title. */
  subtitle?(game: OfKind): string
  /** What to call it where nothing else tells it from another, if its title will not do. */
  name?(game: OfKind): string | undefined
  /** `8×8 · 1:00`. */
  describeOptions(game: Described): string
  /** `stage` is given where the game has one, and is being played or has just ended. */
  scenery(game: Deal | Pick<Deal, 'mode'>, stage?: number): Scenery
  /** Shows what a deal asks for, before it starts. Gives the player's choice: it, or a game to go on with. */
  introduce?(deal: Deal, stored: StoredGames): Promise<Deal | Game | null>
  /** The deal as this player gets it, and anything that they should be told about that; `null` if they gave up waiting. */
  readonly admit?: (deal: Deal) => Promise<{ readonly deal: Deal; readonly notice?: string } | null>
  /** The deal that Restart and Play again start from, where today's differs from the one played; `null` likewise. */
  readonly asToday?: (deal: Deal) => Promise<Deal | null>
}

/** What a kind sees of a game in progress. */
export interface InPlay {
  readonly start: GameStart
  /** The game as it stands, but for its moves and times. */
  readonly label: ReadonlySignal<Game>
  /** It will enter the history, unlike practice. */
  readonly counts: boolean
  readonly round: Round
  readonly controls: Controls
  readonly autosave: { save(): void; assist(assist: Assist): void }
  readonly banners: Banners
  readonly hints: Hints
  readonly rival: SharedGame | undefined
  readonly ghost: Ghost | null
}

export interface PanelProps {
  readonly live: InPlay
  /** The one in view: the player's, or a demonstration. */
  readonly round: Round
}

/** A moment of a game that is being looked back at. */
export interface MomentProps {
  readonly deal: Deal
  readonly state: State
}

export interface WatchedProps extends MomentProps {
  readonly game: SharedGame
  /** Of game time. */
  readonly second: number
}

export interface Question {
  readonly title: string
  readonly text: string
}

/** A button that a kind has in place of the usual ones. Both functions may read signals. */
interface OwnButton {
  label(): string
  isOpen(): boolean
}

/** The say that a kind has in one game, while it is played. */
export interface Conduct {
  /** Any key or click: it cuts short what is only for show. */
  skip?(): void
  close?(): void
  /** Whether the game is to act on this press. */
  heeds?(action: Action): boolean
  /** Whether whoever is to move gets hints unasked, if that need not be the one playing. */
  isGentle?(): boolean
  /** What to ask before help is given, if that would cost something. */
  helpQuestion?(): Question | null
  /** For Undo and Redo. */
  readonly takeBack?: OwnButton & { act(): void }
  /** For Restart and End game. Each answer ends the game, and says what to note in it. */
  readonly giveUp?: OwnButton & {
    question(): Question & { readonly answers: readonly (readonly [string, Partial<Game>])[] }
  }
}

export interface StandingProps extends MomentProps {
  readonly game: SharedGame
}

export type Ended = Screens['results']

export interface OutcomeProps extends Ended {
  /** The results are being seen for the first time. */
  readonly first: boolean
  /** A replay of the game's best move, for the kind to place or leave out. */
  readonly bestMove: ComponentChildren
  /** Likewise, a chart of the lead, which only a game with sides has. */
  readonly leadChart: ComponentChildren
}

/** The moves of a game that its results play again. */
export interface Highlight extends BestMove {
  /** How many there are, from `index` on. */
  readonly count: number
  readonly title: string
  /** The name of its button. */
  readonly label: string
}

/** Something to do from the results. */
export interface Way {
  readonly label: string
  /** Its accessible name, if that says more than its label. */
  readonly name?: string
  readonly icon?: IconName
  /** It comes only once, and is marked so that it is noticed. */
  readonly offer?: true
  readonly act: () => unknown
}

/** What the results screen makes of a game. */
export interface Verdict {
  readonly heading: ComponentChildren
  readonly caption: ComponentChildren
  /** It earns confetti. */
  readonly celebrated: boolean
  /** Its deal has no move at all, so there is nothing to race on. */
  readonly unplayable?: boolean
  /** A click beside the card plays again. */
  readonly quickAgain?: boolean
  /** What another try is called, if not Play again. */
  readonly again?: string
  /** Where the first button leads, if not to another try. With no deal, it leads back. */
  readonly next?: { readonly label: string; deal(): Promise<Deal | null> }
  /** Whom the first button challenges instead: a rival that this game has unlocked. */
  readonly challenger?: { readonly label: string; readonly seat: Seat }
  /** One more way, behind More. */
  readonly aside?: Way
}

/** A kind's parts of a row of the history. */
export interface RowParts extends Record<'emblem' | 'about' | 'award', ComponentChildren> {
  /** For a game of two, in place of one player's name and score. Its buttons go by `name`. */
  readonly sides?: Readonly<Record<'title' | 'scores' | 'name', string>>
}

/** What the rules dialog shows. */
export interface RulesSheet extends Pick<LightKind, 'describeOptions'> {
  rulesTitle(deal: Deal): string
  /** Each a `Rule`. */
  readonly Rules: FunctionComponent<{ readonly deal: Deal }>
}

/**
 * All that the window does in one way for one kind, and in another for the next. The screens never
 * ask which they have, and a kind never starts a game by itself. What the storage and the terminal
 * need as well is in the core's `KindRules`.
 */
export interface Kind extends LightKind, RulesSheet {
  /** Its figures, between the panel's title and its buttons. */
  readonly Panel: FunctionComponent<PanelProps>
  /** What a rival's card shows beside their score. */
  readonly RivalStanding?: FunctionComponent<MomentProps>
  /** What it adds over the board. A child of `BoardCanvas`. */
  readonly Overlay?: FunctionComponent<{ readonly live: InPlay }>
  /** Adds its listeners to the round, after the ruleset's narration. */
  listen?(live: InPlay): Conduct | undefined
  /** Its listeners tell a screen reader of each move, in the ruleset's place. */
  readonly narrates?: true
  /** The title in two parts, where it may be too long for the panel. */
  heading?(deal: Deal): readonly [title: string, date?: string]
  /** What the panel's title says of a game that counts, in place of the help that it had. */
  tag?(game: Game): string | null
  /** It is asked again when a signal that it reads has changed. */
  readonly music: (round: Round) => Mood
  /** How a game that is over leaves the screen, if not in the usual way. */
  readonly parting?: (live: InPlay) => Parting
  /** Taught once ever, after the mode's own tip. */
  tips?(deal: Deal): Tip[]
  /** What End game does. Without it, the game has no such button. */
  readonly endHelp?: () => string
  /** How practice has ended, if its score does not say. */
  describePractice?(state: State, game: Game): string

  useVerdict(ended: Ended): Verdict
  /** What the results play again, if not the move that scored most. */
  readonly highlight?: (timeline: Timeline, game: Game) => Highlight | null
  /** The top of the results, above the outcome of a race. */
  readonly Outcome: FunctionComponent<OutcomeProps>
  /** Below it. */
  readonly Figures?: FunctionComponent<Ended>

  /** How a replay ends, in a few words, where its score does not say. */
  readonly Ending?: FunctionComponent<{ readonly replay: Replay }>
  /** Its figures in the viewer, after the score and the moves of a game that has one score. */
  readonly Watched: FunctionComponent<WatchedProps>
  /** Its figures in a review, at the move in view. */
  readonly Standing?: FunctionComponent<StandingProps>
  /** What a review does otherwise than for the ruleset. */
  readonly review?: Partial<ReviewRuleset>

  /** As this player sees it. */
  row(game: Summary, player: string): RowParts
  /** The lines that tell a shared game's result, if one score does not. */
  tellResult?(game: SharedGame, player: string): string[]
  /** A line for a result that is shared as text. */
  boast?(replay: Replay): string
}
