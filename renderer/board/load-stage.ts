import type { Stage } from './stage.ts'

let stage: Promise<Stage> | undefined

/** The one stage of the app's life. Pixi is loaded here, so that the menu need not wait for it. */
export function loadStage(): Promise<Stage> {
  stage ??= Promise.all([
    import('./stage.ts'),
    document.fonts.load('600 1em "Fredoka Variable"'),
  ]).then(([{ Stage }]) => Stage.create())
  return stage
}
