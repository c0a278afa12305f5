export const workshop = {
  title: 'Workshop',
  making: 'Making a level…',
  settingStars: 'Setting the stars…',
  toEditor: 'Back to the editor',
}
