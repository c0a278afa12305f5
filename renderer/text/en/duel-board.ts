export const duelBoard = {
  sight: 'Next gems',
  column: (column: string, gems: readonly string[]): string =>
    `Column ${column}: ${gems.join(', ') || 'none left'}`,
  howToRead: 'Press Up on the top row to hear a column’s next gems, in order.',
  place: (swap: number, swaps: number): string => `After swap ${swap} of ${swaps}.`,
  readKey: 'Duel: hear the next gems, from the top row',
}
