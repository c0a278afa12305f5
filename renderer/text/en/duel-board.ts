export const duelBoard = {
  sight: 'Gems to come',
  column: (column: string, gems: readonly string[]): string =>
    `Column ${column}: ${gems.join(', ') || 'none left'}`,
  howToRead: 'Up from the top row reads out a column’s gems to come, the next one first.',
  place: (swap: number, swaps: number): string => `After swap ${swap} of ${swaps}.`,
  readKey: 'Duel: hear the gems to come, from the top row',
}
