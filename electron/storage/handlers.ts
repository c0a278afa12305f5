import type { Handlers, StorageCalls } from '../shared/contract.ts'
import type { AppStorage } from './app-storage.ts'
import type { PuzzleEntry } from './puzzle-files.ts'
import { inSteps } from './slices.ts'

/** The answers to the page's calls that need the storage and no Electron. */
export function storageHandlers(storage: AppStorage): Pick<Handlers, keyof StorageCalls> {
  const keep = async (entry: PuzzleEntry): Promise<void> => {
    await storage.puzzles.keep(entry)
  }
  return {
    changeSettings: (change) => storage.changeSettings(change),
    beginGame: (deal) => storage.beginGame(deal),
    hasSeen: (deal) => storage.hasSeen(deal),
    saveGame: (game) => storage.saves.save(game),
    saveChange: (id, change) => storage.saves.saveChange(id, change),
    savedGames: () => storage.settled().then(() => storage.saves.all()),
    discardSavedGame: (slot) => storage.saves.discard(slot),
    putSaveAside: (slot) => storage.saves.putAside(slot),
    finishGame: (game) => storage.finishGame(game),
    scoreTables: () => storage.settled().then(() => storage.scores.tables()),
    history: () => storage.settled().then(() => storage.scores.newestFirst()),
    dailyGames: () => storage.settled().then(() => storage.scores.dailies()),
    levelGames: () => storage.settled().then(() => storage.scores.levels()),
    medalsOf: (name) => storage.settled().then(() => storage.scores.medalsOf(name)),
    loadGame: (id) => inSteps(storage.loadingGame(id)),
    keepAnalysis: (id, analysis) => storage.scores.keepAnalysis(id, analysis),
    keepMedals: (awards) => storage.scores.keepMedals(awards),
    knownTargets: (key) => storage.targets.get(key),
    keepTargets: (key, targets) => storage.targets.keep(key, targets),
    keepTry: (attempt) => keep({ kind: 'try', ...attempt }),
    keepRush: (rush) => keep({ kind: 'rush', ...rush }),
    keepMisses: (found) => keep({ kind: 'misses', ...found }),
    puzzleRecord: (name) => storage.puzzles.of(name),
    puzzlePlayers: () => storage.puzzles.players(),
    rushes: () => storage.puzzles.rushes(),
    searchedForMisses: () => storage.puzzles.searched(),
    deleteGames: (ids) => storage.settled().then(() => storage.deletions.delete(ids)),
    resetPlayer: (name) => storage.settled().then(() => storage.deletions.reset(name)),
    deletions: () => storage.deletions.list(),
    putBack: (deletion) => storage.deletions.putBack(deletion),
    erase: (deletion) => storage.deletions.erase(deletion),
    otherSaves: () => storage.saves.others(),
    chooseSave: (key) => storage.saves.choose(key),
    discardOtherSave: (key) => storage.saves.discardOther(key),
  }
}
