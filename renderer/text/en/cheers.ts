/** Words as large as the board is wide, so keep them short. */
export const cheers = {
  /** For ever larger waves. */
  praise: ['Splendid!', 'Dazzling!', 'Gemfall!'],
  bonus: 'Spotless!',
  ready: 'Ready…',
  go: 'Go!',
}
