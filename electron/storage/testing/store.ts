import Conf from 'conf'
import type { OpenStore } from '../household/score-store.ts'

/** The library that electron-store is built on, which runs without Electron. */
export const openStore: OpenStore = async (cwd, configName) =>
  new Conf({ cwd, configName, clearInvalidConfig: true })
