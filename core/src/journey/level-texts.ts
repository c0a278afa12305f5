// Written by build/levels/main.ts from core/levels: change those files, not this.
export const LEVEL_TEXTS: readonly string[] = [
  `name: First Light
moves: 19
colours: 5
goals: 15 ruby
stars: 5 and 9 moves to spare
3 1 3 5 1 5
4 5 4 3 1 3
5 3 1 5 4 2
3 1 3 1 3 5
4 2 5 5 3 5
3 2 2 3 4 1`,
  `name: Four in a Row
moves: 12
colours: 5
goals: 2 lines
stars: 4 and 7 moves to spare
5 4 5 4 4 5 3
4 4 2 1 3 4 3
2 2 1 2 5 3 2
3 5 4 1 2 1 3
1 5 2 4 3 2 2
4 4 1 3 4 3 3
2 2 5 5 4 1 4`,
  `name: Round the Corner
moves: 16
colours: 5
goals: 1 bomb, 15 topaz
stars: 6 and 10 moves to spare
- 1 2 2 1 2 -
1 3 4 3 4 2 5
1 2 4 1 2 1 5
4 4 3 4 3 3 2
5 5 2 2 3 1 4
2 4 2 3 4 4 5
- 3 5 4 2 5 -`,
  `name: Wild at Heart
moves: 19
colours: 5
goals: 1 wild, 12 sapphire
stars: 4 and 8 moves to spare
- 4 3 - 5 5 -
4 5 1 2 4 3 1
5 3 4 1 5 2 4
4 1 1 3 1 1 5
- 3 4 1 2 4 -
- - 5 5 4 - -
- - - 1 - - -`,
  `name: Better Together
moves: 18
colours: 5
goals: 1 pair, 35 emerald
stars: 5 and 10 moves to spare
5 3 5 2 4 2 3 4
3 1 4 1+ 2! 4 3 1
5 5 1 4 5 4 1 4
2 5 4 1 3 3 1 3
3 3 2 2 5 4 3 5
5 4 3 1 2 3 4 3
1 1 3 3+ * 5 5 2
5 4 2 2 1 2 5 4`,
  `name: Mind the Gap
moves: 21
colours: 5
goals: 18 amethyst
stars: 7 and 12 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . - - - - . .
. . . . . . . .
. . . . . . . .
. . . . . . . .`,
  `name: Stepping Stones
moves: 23
colours: 5
goals: 22 ruby, 22 topaz
stars: 7 and 12 moves to spare
. . . . . . . . .
. - . . - . . - .
. . . . . . . . .
. . . . . . . . .
. . . - . - . . .
. . . . . . . . .
. - . . . . . - .
. . . . . . . . .`,
  `name: Hourglass
moves: 21
colours: 5
goals: 3000 points
stars: 5 and 11 moves to spare
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -
- - . . . . . - -
- - - . . . - - -
- - . . . . . - -
- . . . . . . . -
. . . . . . . . .
. . . . . . . . .`,
  `name: Twin Caves
moves: 25
colours: 5
goals: 25 sapphire, 25 emerald
stars: 5 and 10 moves to spare
- . . - - - . . -
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .`,
  `name: The Great Geode
moves: 28
colours: 6
goals: 3 lines, 25 amber
stars: 7 and 13 moves to spare
- - - . . . - - -
- . . . . . . . -
- . . . . . . . -
. . . . . . . . .
. . . . - . . . .
. . . . . . . . .
- . . . . . . . -
- . . . . . . . -
- - - . . . - - -`,
  `name: First Frost
moves: 13
colours: 5
goals: frost
stars: 5 and 8 moves to spare
. . . . . . .
. . . . . . .
. f f f f f .
. f f f f f .
. f f f f f .
. f f f f f .
. . . . . . .`,
  `name: Snowflake
moves: 21
colours: 6
goals: frost
stars: 7 and 12 moves to spare
- - . . . . . - -
- . f . f . f . -
. . . f f f . . .
. f f f f f f f .
. . . f f f . . .
- . f . f . f . -
- - . . . . . - -`,
  `name: Thick Ice
moves: 19
colours: 6
goals: frost
stars: 5 and 8 moves to spare
- . . . . . . -
. . . . . . . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . . . . . . .
- . . . . . . -`,
  `name: Icicles
moves: 14
colours: 5
goals: frost
stars: 3 and 6 moves to spare
. ff . ff . ff . ff .
. f . f . f . f .
. f . f . f . f .
. f . . . f . . .
. f . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Cold Corners
moves: 24
colours: 5
goals: frost
stars: 7 and 13 moves to spare
f f . . . . f f
f f . . . . f f
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
f f . . . . f f
f f . . . . f f`,
  `name: Skating Pond
moves: 22
colours: 4
goals: frost
stars: 6 and 11 moves to spare
- - f f f f - -
- ff ff ff ff ff ff -
f ff ff ff ff ff ff f
f ff ff - - ff ff f
f ff ff ff ff ff ff f
- ff ff ff ff ff ff -
- - f f f f - -`,
  `name: Frozen River
moves: 24
colours: 6
goals: frost, 20 sapphire
stars: 5 and 10 moves to spare
- f f . . . . . -
. f f f . . . . .
. . f f f . . . .
. . . f f f . . .
. . . . f f f . .
. . . f f f . . .
. . f f f . . . .
- . . . . . . . -`,
  `name: Igloo
moves: 21
colours: 5
goals: frost
stars: 4 and 9 moves to spare
- - - . . . - - -
- - . ff ff ff . - -
- . ff . . . ff . -
. ff . . . . . ff .
. ff . . . . . ff .
. ff . . - . . ff .
. f . . - . . f .`,
  `name: Ice Floes
moves: 25
colours: 4
goals: frost
stars: 9 and 17 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- - - - - - - -
- f f - - f f -`,
  `name: The Glacier
moves: 27
colours: 6
goals: frost
stars: 7 and 12 moves to spare
- - - - . - - - -
- - - . f . - - -
- - . f f f . - -
- . f f f f f . -
. f f f f f f f .
. f ff ff ff ff ff f .
f ff ff ff ff ff ff ff f
. . . . . . . . .`,
  `name: Loose Stones
moves: 12
colours: 6
goals: rock
stars: 7 and 9 moves to spare
. . . . . . .
. . . . . . .
. r . r . r .
. . . . . . .
. r . r . r .
. . . . . . .
. . r . r . .`,
  `name: The Wall
moves: 20
colours: 6
goals: rock
stars: 6 and 13 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
r r r r r r r r
r r r r r r r r
. . . . . . . .
. . . . . . . .
. . . . . . . .`,
  `name: Hard as Granite
moves: 20
colours: 6
goals: rock
stars: 5 and 9 moves to spare
- . . . . . . -
. . . . . . . .
. . rr rr rr rr . .
. . rr . . rr . .
. . rr . . rr . .
. . rr rr rr rr . .
. . . . . . . .
- . . . . . . -`,
  `name: Quarry
moves: 20
colours: 5
goals: rock
stars: 4 and 9 moves to spare
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
r . . . . . . . r
r r r . . . r r r
- r r r r r r r -
- - rr rr rr rr rr - -`,
  `name: Avalanche
moves: 18
colours: 6
goals: rock
stars: 5 and 10 moves to spare
rr rr r r r r - - -
rr r r r . . . . -
r r . . . . . . .
r . . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . .
- - . . . . . . .`,
  `name: Fireworks
moves: 21
colours: 6
goals: rock, 3 bombs
stars: 7 and 13 moves to spare
- . . . . . . . -
. . . . . . . . .
. . 2! . . . 4! . .
. r r r . r r r .
. r rr r . r rr r .
. r r r 5! r r r .
. . . . . . . . .
- . . . . . . . -`,
  `name: Permafrost
moves: 19
colours: 5
goals: frost
stars: 7 and 12 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. rf rf rf rf rf rf .
. rf rf rf rf rf rf .
- f f f f f f -`,
  `name: Pillars
moves: 22
colours: 6
goals: rock, 20 topaz
stars: 4 and 8 moves to spare
- . rr . . . rr . -
. . rr . . . rr . .
. . r . . . r . .
. . r . . . r . .
. . r . . . r . .
. . rr . . . rr . .
. . rr . . . rr . .
. . . . . . . . .`,
  `name: Crater
moves: 26
colours: 5
goals: rock, frost
stars: 4 and 10 moves to spare
- - f f f f f - -
- f . . . . . f -
f . . rr rr rr . . f
. . . rr - rr . . .
f . . rr rr rr . . f
- f . . . . . f -
- - f f f f f - -`,
  `name: The Volcano
moves: 26
colours: 6
goals: rock, 25 ruby
stars: 3 and 8 moves to spare
- - - . rr . - - -
- - . . rr . . - -
- . . . rr . . . -
- . . . rr . . . -
. . . r rr r . . .
. . r rr rr rr r . .
. . r r r r r . .
. . . . . . . . .`,
  `name: Buried Treasure
moves: 30
colours: 5
goals: relics
stars: 15 and 24 moves to spare
. . . . . . .
. . v . v . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .`,
  `name: Three Urns
moves: 23
colours: 5
goals: relics
stars: 9 and 16 moves to spare
- . v . v . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Temple Steps
moves: 17
colours: 5
goals: relics
stars: 5 and 10 moves to spare
. . v . . v . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . .
- - . . . . . .
- - - . . . . .
- - - - . . . .`,
  `name: The Dig
moves: 24
colours: 5
goals: relics
stars: 7 and 13 moves to spare
. . v . . v . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. r r r r r r .
. r rr r r rr r .
- . . . . . . -`,
  `name: Aqueduct
moves: 30
colours: 5
goals: relics
stars: 9 and 21 moves to spare
. v . . . . . v .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . - . . . - . .
. . - . . . - . .`,
  `name: Gold Rush
moves: 16
colours: 4
goals: relics
stars: 5 and 9 moves to spare
- v v v v v v -
. v . . . . v .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -
- - . . . . - -`,
  `name: Frozen Vault
moves: 18
colours: 5
goals: relics, frost
stars: 5 and 10 moves to spare
- - . v . v . - -
- . . . . . . . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. f f f f f f f .
. f ff ff ff ff ff f .`,
  `name: Two Storeys
moves: 17
colours: 5
goals: relics
stars: 6 and 11 moves to spare
. . v . . . v . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
- - - - - - - - -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .`,
  `name: Sunken Columns
moves: 16
colours: 5
goals: relics, rock
stars: 4 and 8 moves to spare
- . . . . . . . -
. . v . v . v . .
. . r . rr . r . .
. . r . rr . r . .
. . r . rr . r . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: The Pyramid
moves: 30
colours: 6
goals: relics, frost
stars: 7 and 16 moves to spare
- - - - v - - - -
- - - v . v - - -
- - . . . . . - -
- . . . . . . . -
. . . rr rr rr . . .
. . . . . . . . .
. f f . . . f f .
. f f f f f f f .`,
  `name: Lock and Key
moves: 13
colours: 5
goals: cages
stars: 5 and 8 moves to spare
. . . . . . .
. . . . . . .
. . c . c . .
. c . . . c .
. . c . c . .
. . . . . . .
. . . . . . .`,
  `name: The Fence
moves: 22
colours: 6
goals: cages
stars: 7 and 15 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
c c c c c c c c
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Birdcage
moves: 19
colours: 6
goals: cages
stars: 4 and 10 moves to spare
- - - . . . - - -
- - . c c c . - -
- . c . . . c . -
. . c . 1+ . c . .
. . c . . . c . .
. . c . 5! . c . .
. . c c c c c . .
. . . . . . . . .`,
  `name: Constellation
moves: 19
colours: 6
goals: cages
stars: 4 and 8 moves to spare
- . . . c . . . -
. c . . . . . c .
. . . . c . . . .
. . c . . . c . .
. . . . . . . . .
. c . . c . . c .
- . . . . . . . -`,
  `name: Portcullis
moves: 21
colours: 5
goals: relics, cages
stars: 4 and 11 moves to spare
- . v . . . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. c . c . c . c .
. . c . c . c . .
. . . . . . . . .
. . c . . . c . .`,
  `name: Shooting Stars
moves: 29
colours: 6
goals: cages, 4 lines
stars: 10 and 17 moves to spare
1+ . . . . . . 3+
. c . . . . c .
. . c . . c . .
. . . c c . . .
. . . c c . . .
. . c . . c . .
. c . . . . c .
2+ . . . . . . 4+`,
  `name: Crescent Moon
moves: 16
colours: 5
goals: frost
stars: 4 and 8 moves to spare
- - . . . . . - -
- . . cf cf . . . -
. . cf cf . . . - -
. . cf f . . - - -
. . cf f . . - - -
. . cf cf . . . - -
- . . cf cf . . . -
- - . . . . . - -`,
  `name: Chequers
moves: 21
colours: 5
goals: cages, 30 amethyst
stars: 4 and 9 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
c . c . c . c .
. c . c . c . c
c . c . c . c .
. c . c . c . c
- . . . . . . -`,
  `name: Rock and Chain
moves: 19
colours: 6
goals: rock, cages
stars: 4 and 7 moves to spare
- . . . . . . . -
. . . . . . . . .
. . c c c c c . .
. . c rr rr rr c . .
. . c rr rr rr c . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: The Observatory
moves: 22
colours: 6
goals: relics, cages, frost
stars: 3 and 6 moves to spare
- - - . v . - - -
- - . . . . . - -
- . . c c c . . -
. . c . . . c . .
. c . . . . . c .
. . . . . . . . .
. . ff ff ff ff ff . .
- . f f f f f . -`,
  `name: Green Shoots
moves: 22
colours: 6
goals: moss
stars: 11 and 17 moves to spare
. . . . . . .
. . . . . . .
. . . . . . .
. . m m m . .
. . m m m . .
. m m m m m .
. . . . . . .`,
  `name: Creeping Ivy
moves: 24
colours: 6
goals: moss
stars: 5 and 11 moves to spare
m . . . . . . m
m . . . . . . m
m . . . . . . m
m . . . . . . m
m m . . . . m m
m m . . . . m m
m m . . . . m m
- . . . . . . -`,
  `name: Fairy Ring
moves: 18
colours: 6
goals: moss, 20 emerald
stars: 3 and 7 moves to spare
- - . . . . . - -
- . . m m m . . -
. . m . . . m . .
. m . . . . . m .
. m . . . . . m .
. . m . . . m . .
- . . m m m . . -
- - . . . . . - -`,
  `name: Mossy Stones
moves: 20
colours: 5
goals: moss, rock
stars: 3 and 6 moves to spare
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. rr rr rr . rr rr rr .
. rr m rr . rr m rr .
. m m m . m m m .
- m m m - m m m -`,
  `name: Undergrowth
moves: 18
colours: 6
goals: frost
stars: 6 and 10 moves to spare
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
m mf mf mf mf mf mf m
m mf mf mf mf mf mf m
- m m m m m m -`,
  `name: Spring Clean
moves: 16
colours: 5
goals: moss, 30 emerald
stars: 4 and 8 moves to spare
m m m . . . m m m
m m . . . . . m m
m . . * 5! . . . m
. . . . . . . . .
. . . . . . . . .
m . . . . . . . m
m m . . . . . m m
m m m . . . m m m`,
  `name: Lost Garden
moves: 17
colours: 5
goals: relics, moss
stars: 3 and 9 moves to spare
- . v . v . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
m m m . . . m m m
. . m m m m m . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Greenhouse
moves: 14
colours: 5
goals: moss, cages
stars: 2 and 7 moves to spare
- - - . . . - - -
- - . . . . . - -
- . . . . . . . -
. . . . . . . . .
. . c c c c c . .
. . c m m m c . .
. . c m m m c . .
. . c m m m c . .`,
  `name: The Old Oak
moves: 21
colours: 6
goals: moss, frost, rock
stars: 5 and 10 moves to spare
- - m m m m m - -
- m m . . . m m -
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -
- - . f f f . - -
- - . ff ff ff . - -
- . . f f f . . -
. r r . . . r r .`,
  `name: Heart of the Forest
moves: 20
colours: 5
goals: relics, moss, frost
stars: 3 and 6 moves to spare
- . v - - - v . -
. . . . - . . . .
. . . . . . . . .
. c c . rr . c c .
f ff ff m m m ff ff f
- f ff m m m ff f -
- - f ff ff ff f - -
- - - f f f - - -`,
]
