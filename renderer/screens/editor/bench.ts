import { batch, computed, signal } from '@preact/signals'
import { type Cell, type Colour, type Size, cellAt, isCell } from 'gemfall-core/internal/board'
import {
  type LevelDraft,
  type Mistake,
  draftBoard,
  sizeOfRows,
} from 'gemfall-core/internal/formats'
import { sameAim } from 'gemfall-core/internal/rules'
import {
  type Brush,
  type Edits,
  type Mirror,
  type Run,
  type Stroke,
  clamped,
  editable,
  edited,
  isLayer,
  noEdits,
  painted,
  redone,
  sameDraft,
  undone,
} from 'gemfall-core/internal/workshop'
import { runJob } from '../../engine/workers.ts'
import { nameGoal } from '../../play/kinds/level/goal-words.ts'
import { sound } from '../../sound/index.ts'
import type { Screens } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { Keeper } from './keeper.ts'
import { newestOnly } from './newest-only.ts'

type Opened = Screens['editor']['level']

const FIRST_COLOUR: Colour = 1
const NEWS_MS = 5000

/** What a change brought with it that the player did not ask for. */
function helpGiven(before: LevelDraft, after: LevelDraft): string {
  const { editor } = t()
  const onlyIn = (draft: LevelDraft, other: LevelDraft): string[] =>
    draft.goals.filter((goal) => !other.goals.some((each) => sameAim(each, goal))).map(nameGoal)
  return [
    ...onlyIn(before, after).map(editor.goalGone),
    ...onlyIn(after, before).map(editor.goalAdded),
    ...(after.colours > before.colours ? [editor.moreColours(after.colours)] : []),
  ].join(' ')
}

/** A level on the bench: its history, its mistakes, and the tools in hand. It outlasts a try at it. */
export class Bench {
  readonly edits
  readonly keeper: Keeper
  readonly draft = computed(() => this.edits.value.present)
  readonly #picture = computed(() => this.draft.value.level.rows)
  readonly board = computed(() => draftBoard({ level: { name: '', rows: this.#picture.value } }))
  readonly brush = signal<Brush>({ kind: 'frost', colour: FIRST_COLOUR })
  readonly mirror = signal<Mirror>({ leftRight: false, upDown: false })
  readonly #aim = signal<Cell | null>(null)
  /** It starts in the middle, and stays on a board that shrinks. */
  readonly cursor = computed<Cell>(() => {
    const { cols, rows } = this.board.value
    const { col, row } = this.#aim.value ?? { col: (cols - 1) >> 1, row: rows >> 1 }
    const within = (place: number, length: number) => clamped(place, { min: 0, max: length - 1 })
    return { col: within(col, cols), row: within(row, rows) }
  })
  readonly #checked = signal<{ size: Size; mistakes: readonly Mistake[] } | null>(null)
  /** A moment behind the draft. */
  readonly mistakes = computed(() => this.#checked.value?.mistakes ?? [])
  readonly faultyCells = computed<Cell[]>(() => {
    const checked = this.#checked.value
    const { cols, rows } = this.board.value
    if (checked?.size.cols !== cols || checked.size.rows !== rows) return []
    const indices = new Set(checked.mistakes.flatMap(({ cells = [] }) => cells))
    return Array.from(indices, (index) => cellAt(checked.size, index))
  })
  /** Said for a moment, in place of what the brush paints. */
  readonly news = signal('')
  #newsTimer: number | undefined
  /** A surprise keeps the name that was typed here. Any other was that of the level it replaces. */
  typedName = ''
  /** Rises each time that a mistake stands in the way of a press. */
  readonly refusals = signal(0)

  /** In a worker, since a large board with no move takes half a second to give up on. */
  readonly #check = newestOnly(async () => {
    const draft = this.draft.peek()
    const mistakes = await runJob({ name: 'mistakes', input: draft }, new AbortController().signal)
    this.#checked.value = { size: sizeOfRows(draft.level.rows), mistakes }
  })

  constructor(level: Opened, edits: Edits) {
    this.edits = signal(edits)
    this.keeper = new Keeper(level, () => this.draft.peek())
    this.#check()
    this.brush.subscribe(() => (this.news.value = ''))
  }

  change(draft: LevelDraft, run?: Run): void {
    this.#set(edited(this.edits.peek(), draft, run))
  }

  /** A change to the board, which the goals and colours may follow. */
  changeBoard(draft: LevelDraft, run: Run): void {
    const news = helpGiven(this.draft.peek(), draft)
    this.change(draft, run)
    if (news) this.tell(news)
  }

  tell(news: string): void {
    clearTimeout(this.#newsTimer)
    this.news.value = news
    this.#newsTimer = setTimeout(() => (this.news.value = ''), NEWS_MS)
  }

  undo(): void {
    this.news.value = ''
    this.#set(undone(this.edits.peek()))
  }

  redo(): void {
    this.#set(redone(this.edits.peek()))
  }

  aimAt(cell: Cell): void {
    this.#aim.value = cell
  }

  /** Paints the cell under the cursor, and gives the stroke to go on with. */
  beginStroke(brush: Brush = this.brush.peek()): Stroke {
    const cursor = this.cursor.peek()
    const sparesHoles = isLayer(brush) && isCell(this.board.peek(), cursor)
    const stroke = { brush, mirror: this.mirror.peek(), sparesHoles }
    this.paint(stroke, [cursor])
    return stroke
  }

  paint(stroke: Stroke, cells: readonly Cell[]): void {
    const draft = painted(this.draft.peek(), stroke, cells)
    if (sameDraft(draft, this.draft.peek())) return
    sound.cue('click')
    this.changeBoard(draft, stroke)
  }

  /** For a press that found mistakes by itself. */
  refuse(mistakes: readonly Mistake[]): void {
    batch(() => {
      this.#checked.value = { size: this.board.peek(), mistakes }
      this.refusals.value++
    })
  }

  #set(edits: Edits): void {
    if (edits === this.edits.peek()) return
    this.edits.value = edits
    this.keeper.changed()
    this.#check()
  }
}

let last: { readonly level: Opened; readonly bench: Bench } | null = null

/** A level that was left a moment ago, perhaps by a slip, is opened again with its undo. */
export function benchFor(level: Opened): Bench {
  if (last?.level === level) return last.bench
  const draft = editable(level.draft)
  const before = last?.level.id === level.id ? last.bench.edits.peek() : null
  const edits = before && sameDraft(before.present, draft) ? before : noEdits(draft)
  last = { level, bench: new Bench(level, edits) }
  return last.bench
}
