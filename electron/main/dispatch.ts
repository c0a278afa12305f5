import * as v from 'valibot'
import {
  DateSchema,
  DealSchema,
  GameChangeSchema,
  GameIdSchema,
  GameSchema,
  NameSchema,
  TimestampSchema,
} from 'gemfall-core/internal/formats'
import { checkDeal } from 'gemfall-core/internal/game'
import type { Arguments, Calls, Handlers } from '../shared/contract.ts'
import { isTopics } from '../shared/settings.ts'
import { FaceSchema } from '../storage/household/roster.ts'
import { ChangeSchema } from '../storage/household/settings.ts'
import { AnalysisSchema, MedalSchema, MissesSchema } from '../storage/kinds/analysis.ts'
import { DraftSchema, OriginSchema, VersionSchema } from '../storage/kinds/level.ts'
import { RushSchema, TrySchema } from '../storage/kinds/puzzle-entry.ts'
import { OWNED } from '../storage/kinds/schemas.ts'
import { TargetsKeySchema, TargetsSchema } from '../storage/known-targets.ts'

const MAX_COPIED_LENGTH = 100_000
const MAX_FILE_NAME_LENGTH = 1000

export type { Handlers }

const NONE = v.strictTuple([])
const ID = v.strictTuple([GameIdSchema])

const PlayableDealSchema = v.pipe(
  DealSchema,
  v.check((deal) => checkDeal(deal) === null),
)
const SaveSchema = v.pipe(
  GameSchema,
  v.check((game) => checkDeal(game.replay.deal) === null),
)
const SharedGameSchema = v.object({
  ...GameSchema.entries,
  id: v.optional(GameIdSchema),
  playedAt: v.optional(TimestampSchema),
})

/** A call in the contract that has no schema here does not compile. */
const SCHEMAS: { [Name in keyof Calls]: v.GenericSchema<unknown, Arguments[Name]> } = {
  startup: NONE,
  ready: NONE,
  household: NONE,
  playAs: v.strictTuple([NameSchema]),
  addPlayer: v.strictTuple([NameSchema]),
  choosePlayer: ID,
  changePlayer: v.strictTuple([
    GameIdSchema,
    v.object({
      name: v.exactOptional(NameSchema),
      face: v.exactOptional(FaceSchema),
      gentle: v.exactOptional(v.boolean()),
    }),
  ]),
  mergePlayer: v.strictTuple([GameIdSchema, v.nullable(GameIdSchema)]),
  changeSettings: v.strictTuple([ChangeSchema]),
  noteTold: v.strictTuple([GameIdSchema, v.custom<string[]>(isTopics)]),
  setFullscreen: v.strictTuple([v.boolean()]),
  keepAwake: v.strictTuple([v.boolean()]),
  quit: NONE,
  copyText: v.strictTuple([v.pipe(v.string(), v.maxLength(MAX_COPIED_LENGTH))]),
  beginGame: v.strictTuple([PlayableDealSchema]),
  hasSeen: v.strictTuple([PlayableDealSchema]),
  saveGame: v.strictTuple([SaveSchema]),
  saveChange: v.strictTuple([GameIdSchema, GameChangeSchema]),
  savedGames: NONE,
  discardSavedGame: ID,
  finishGame: v.strictTuple([GameSchema]),
  scoreTables: NONE,
  history: NONE,
  dailyGames: NONE,
  levelGames: v.strictTuple([v.optional(v.literal('everyone'))]),
  duels: NONE,
  loadGame: ID,
  keepAnalysis: v.strictTuple([GameIdSchema, AnalysisSchema]),
  keepMedals: v.strictTuple([v.array(v.object({ id: GameIdSchema, medal: MedalSchema }))]),
  knownTargets: v.strictTuple([TargetsKeySchema]),
  keepTargets: v.strictTuple([TargetsKeySchema, TargetsSchema]),
  keepTry: v.strictTuple([TrySchema]),
  keepRush: v.strictTuple([RushSchema]),
  loadTry: ID,
  keepMisses: v.strictTuple([GameIdSchema, MissesSchema]),
  bestMedals: v.strictTuple([v.optional(v.literal('gentle-too'))]),
  puzzleRecord: v.strictTuple([OWNED.owner]),
  pastPuzzles: NONE,
  rushTable: NONE,
  unsearched: v.strictTuple([v.array(GameIdSchema)]),
  misses: v.strictTuple([DateSchema]),
  levels: NONE,
  keepLevel: v.strictTuple([GameIdSchema, DraftSchema, OriginSchema, v.optional(VersionSchema)]),
  keepSentLevel: v.strictTuple([DraftSchema]),
  deleteLevel: ID,
  deleteGame: ID,
  resetPlayer: ID,
  removePlayer: ID,
  deletions: NONE,
  putBack: ID,
  erase: ID,
  exportReplay: v.strictTuple([SharedGameSchema]),
  exportLevel: v.strictTuple([DraftSchema]),
  openFile: NONE,
  openDropped: v.strictTuple([
    v.pipe(v.string(), v.maxLength(MAX_FILE_NAME_LENGTH)),
    v.instance(Uint8Array),
  ]),
  openGame: ID,
  cancelOpening: NONE,
  backUp: NONE,
  settleBackup: v.strictTuple([v.nullable(v.picklist(['beside', 'replace']))]),
  cancelRestore: NONE,
  restore: NONE,
  restoreOffered: v.strictTuple([v.number()]),
}

function isCall(name: unknown): name is keyof Calls {
  return typeof name === 'string' && Object.hasOwn(SCHEMAS, name)
}

function run<Name extends keyof Calls>(handlers: Handlers, name: Name, args: unknown): unknown {
  const parsed = v.safeParse<v.GenericSchema<unknown, Arguments[Name]>>(SCHEMAS[name], args, {
    abortEarly: true,
  })
  if (parsed.success) return handlers[name](...parsed.output)
  throw new TypeError(`Refused ${name}: bad argument ${v.getDotPath(parsed.issues[0]) ?? 'list'}`)
}

/** Runs a call that came from the page. It throws, and runs nothing, if the call is not in order. */
export function dispatch(handlers: Handlers, name: unknown, args: unknown): unknown {
  if (!isCall(name)) throw new TypeError('Refused an unknown call')
  return run(handlers, name, args)
}
