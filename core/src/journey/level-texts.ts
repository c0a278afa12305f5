// Written by `npm run levels` from core/levels: change those files, not this.
export const LEVEL_TEXTS: readonly string[] = [
  `name: Draft 1
moves: 25
colours: 5
goals: 20 ruby
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 2
moves: 25
colours: 5
goals: 20 ruby, 15 sapphire
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 3
moves: 25
colours: 5
goals: 20 ruby, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 4
moves: 25
colours: 5
goals: 20 ruby
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 5
moves: 25
colours: 5
goals: 20 ruby, 15 sapphire
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 6
moves: 25
colours: 5
goals: 20 ruby, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 7
moves: 25
colours: 5
goals: 20 ruby
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 8
moves: 25
colours: 5
goals: 20 ruby, 15 sapphire
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 9
moves: 25
colours: 5
goals: 20 ruby, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 10
moves: 25
colours: 5
goals: 20 ruby
- . . . . . . -
. . . . . . . .
. . - . . - . .
. . . - - . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 11
moves: 25
colours: 5
goals: frost
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 12
moves: 25
colours: 5
goals: frost, 15 sapphire
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 13
moves: 25
colours: 5
goals: frost, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 14
moves: 25
colours: 5
goals: frost
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 15
moves: 25
colours: 5
goals: frost, 15 sapphire
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 16
moves: 25
colours: 5
goals: frost, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 17
moves: 25
colours: 5
goals: frost
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 18
moves: 25
colours: 5
goals: frost, 15 sapphire
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 19
moves: 25
colours: 5
goals: frost, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 20
moves: 25
colours: 5
goals: frost
- . . . . . . -
. . . . . . . .
. . f . . f . .
. . . f f . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 21
moves: 25
colours: 5
goals: rock
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 22
moves: 25
colours: 5
goals: rock, 15 sapphire
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 23
moves: 25
colours: 5
goals: rock, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 24
moves: 25
colours: 5
goals: rock
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 25
moves: 25
colours: 5
goals: rock, 15 sapphire
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 26
moves: 25
colours: 5
goals: rock, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 27
moves: 25
colours: 5
goals: rock
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 28
moves: 25
colours: 5
goals: rock, 15 sapphire
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 29
moves: 25
colours: 5
goals: rock, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 30
moves: 25
colours: 5
goals: rock
- . . . . . . -
. . . . . . . .
. . r . . r . .
. . . r r . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 31
moves: 25
colours: 5
goals: relics
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 32
moves: 25
colours: 5
goals: relics, 15 sapphire
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 33
moves: 25
colours: 5
goals: relics, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 34
moves: 25
colours: 5
goals: relics
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 35
moves: 25
colours: 5
goals: relics, 15 sapphire
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 36
moves: 25
colours: 5
goals: relics, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 37
moves: 25
colours: 5
goals: relics
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 38
moves: 25
colours: 5
goals: relics, 15 sapphire
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 39
moves: 25
colours: 5
goals: relics, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 40
moves: 25
colours: 5
goals: relics
- . . . . . . -
. . . . . . . .
. . v . . v . .
. . . v v . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 41
moves: 25
colours: 5
goals: cages
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 42
moves: 25
colours: 5
goals: cages, 15 sapphire
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 43
moves: 25
colours: 5
goals: cages, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 44
moves: 25
colours: 5
goals: cages
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 45
moves: 25
colours: 5
goals: cages, 15 sapphire
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 46
moves: 25
colours: 5
goals: cages, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 47
moves: 25
colours: 5
goals: cages
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 48
moves: 25
colours: 5
goals: cages, 15 sapphire
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 49
moves: 25
colours: 5
goals: cages, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 50
moves: 25
colours: 5
goals: cages
- . . . . . . -
. . . . . . . .
. . c . . c . .
. . . c c . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 51
moves: 25
colours: 5
goals: moss
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 52
moves: 25
colours: 5
goals: moss, 15 sapphire
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 53
moves: 25
colours: 5
goals: moss, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 54
moves: 25
colours: 5
goals: moss
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 55
moves: 25
colours: 5
goals: moss, 15 sapphire
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 56
moves: 25
colours: 5
goals: moss, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 57
moves: 25
colours: 5
goals: moss
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 58
moves: 25
colours: 5
goals: moss, 15 sapphire
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 59
moves: 25
colours: 5
goals: moss, 2 lines, 2000 points
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Draft 60
moves: 25
colours: 5
goals: moss
- . . . . . . -
. . . . . . . .
. . m . . m . .
. . . m m . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
]
