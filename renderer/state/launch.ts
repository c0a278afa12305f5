/** Long enough for the menu to have been drawn, short enough to beat the player's first click. */
const LAUNCH_MS = 400

let launched: Promise<unknown> | undefined

/** What reads every stored game waits for this, so that the menu is on screen first. */
export function afterLaunch(): Promise<unknown> {
  return (launched ??= new Promise((resolve) => setTimeout(resolve, LAUNCH_MS)))
}
