// The corpus's files that several benchmarks use.
export const TOP = 'classic/top1465.txt'
export const HARDEST = 'classic/forum-hardest-1106.txt'
export const INKALA = 'codingame/sudoku-solver/04-worlds-hardest-sudoku.in.txt'
export const LARGE_TEST_5 = 'codingame/25x25-sudoku/05-test-5.in.txt'
export const KILLER_TEST_7 = 'codingame/killer-sudoku-extreme/07-40-puzzles.in.txt'
export const TAREK = 'killer/tarek-unsolvables.short.txt'
