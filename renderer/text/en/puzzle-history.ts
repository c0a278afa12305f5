export const puzzleHistory = {}
