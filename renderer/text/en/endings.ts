export const endings = {
  closeness: { close: 'So close!', halfway: 'Over halfway there', far: 'Good try' },
  stillToGo: 'Still to go',
}
