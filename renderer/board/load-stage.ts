import type { Stage } from './stage.ts'

const stages = new Map<boolean, Promise<Stage>>()

/**
 * The stage lasts for the app's life. Only a board with holes needs the second, which is
 * `seeThrough`. Pixi is loaded here, so that the menu need not wait for it.
 */
export function loadStage(seeThrough = false): Promise<Stage> {
  const stage =
    stages.get(seeThrough) ??
    Promise.all([import('./stage.ts'), document.fonts.load('600 1em "Fredoka Latin"')]).then(
      ([{ Stage }]) => Stage.create(seeThrough),
    )
  stages.set(seeThrough, stage)
  return stage
}
