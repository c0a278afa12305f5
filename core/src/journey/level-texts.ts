// Written by build/levels/main.ts from core/levels: change those files, not this.
export const LEVEL_TEXTS: readonly string[] = [
  `name: First Light
moves: 25
colours: 5
goals: 15 ruby
stars: 3000 5000
3 1 3 5 1 5
4 5 4 3 1 3
5 3 1 5 4 2
3 1 3 1 3 5
4 2 5 5 3 5
3 2 2 3 4 1`,
  `name: Four in a Row
moves: 25
colours: 5
goals: 2 lines
stars: 3000 5000
5 4 5 4 4 5 3
4 4 2 1 3 4 3
2 2 1 2 5 3 2
3 5 4 1 2 1 3
1 5 2 4 3 2 2
4 4 1 3 4 3 3
2 2 5 5 4 1 4`,
  `name: Round the Corner
moves: 25
colours: 5
goals: 1 bomb, 15 topaz
stars: 3000 5000
- 1 2 2 1 2 -
1 3 4 3 4 2 5
1 2 4 1 2 1 5
4 4 3 4 3 3 2
5 5 2 2 3 1 4
2 4 2 3 4 4 5
- 3 5 4 2 5 -`,
  `name: Wild at Heart
moves: 25
colours: 5
goals: 1 wild, 20 sapphire
stars: 3000 5000
- 4 3 - 5 5 -
4 5 1 2 4 3 1
5 3 4 1 5 2 4
4 1 1 3 1 1 5
- 3 4 1 2 4 -
- - 5 5 4 - -
- - - 1 - - -`,
  `name: Better Together
moves: 25
colours: 5
goals: 2 pairs, 25 emerald
stars: 3000 5000
5 3 5 2 4 2 3 4
3 1 4 1+ 2! 4 3 1
5 5 1 4 5 4 1 4
2 5 4 1 3 3 1 3
3 3 2 2 5 4 3 5
5 4 3 1 2 3 4 3
1 1 3 3+ * 5 5 2
5 4 2 2 1 2 5 4`,
  `name: Mind the Gap
moves: 25
colours: 5
goals: 25 amethyst
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . - - - - . .
. . . . . . . .
. . . . . . . .
. . . . . . . .`,
  `name: Stepping Stones
moves: 25
colours: 5
goals: 22 ruby, 22 topaz
stars: 3000 5000
. . . . . . . . .
. - . . - . . - .
. . . . . . . . .
. . . . . . . . .
. . . - . - . . .
. . . . . . . . .
. - . . . . . - .
. . . . . . . . .`,
  `name: Hourglass
moves: 25
colours: 5
goals: 4000 points
stars: 3000 5000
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
stars: 3000 5000
- . . - - - . . -
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .
. . . . - . . . .`,
  `name: The Great Geode
moves: 25
colours: 6
goals: 3 lines, 25 amber
stars: 3000 5000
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
moves: 25
colours: 5
goals: frost
stars: 3000 5000
. . . . . . .
. . . . . . .
. . f f f . .
. . f f f . .
. . f f f . .
. . f f f . .
. . . . . . .`,
  `name: Snowflake
moves: 25
colours: 5
goals: frost
stars: 3000 5000
- - . . . . . - -
- . f . f . f . -
. . . f f f . . .
. f f f f f f f .
. . . f f f . . .
- . f . f . f . -
- - . . . . . - -`,
  `name: Thick Ice
moves: 25
colours: 5
goals: frost
stars: 3000 5000
- . . . . . . -
. . . . . . . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . ff ff ff ff . .
. . . . . . . .
- . . . . . . -`,
  `name: Icicles
moves: 25
colours: 5
goals: frost
stars: 3000 5000
. ff . ff . ff . ff .
. f . f . f . f .
. f . f . f . f .
. f . . . f . . .
. f . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Cold Corners
moves: 25
colours: 5
goals: frost
stars: 3000 5000
f f . . . . f f
f f . . . . f f
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
f f . . . . f f
f f . . . . f f`,
  `name: Skating Pond
moves: 25
colours: 4
goals: frost
stars: 3000 5000
- - f f f f - -
- ff ff ff ff ff ff -
f ff ff ff ff ff ff f
f ff ff - - ff ff f
f ff ff ff ff ff ff f
- ff ff ff ff ff ff -
- - f f f f - -`,
  `name: Frozen River
moves: 25
colours: 6
goals: frost, 20 sapphire
stars: 3000 5000
- f f . . . . . -
. f f f . . . . .
. . f f f . . . .
. . . f f f . . .
. . . . f f f . .
. . . f f f . . .
. . f f f . . . .
- . . . . . . . -`,
  `name: Igloo
moves: 25
colours: 5
goals: frost
stars: 3000 5000
- - - . . . - - -
- - . ff ff ff . - -
- . ff . . . ff . -
. ff . . . . . ff .
. ff . . . . . ff .
. ff . . - . . ff .
. f . . - . . f .`,
  `name: Ice Floes
moves: 25
colours: 5
goals: frost
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- - - - - - - -
- f f - - f f -`,
  `name: The Glacier
moves: 25
colours: 5
goals: frost
stars: 3000 5000
- - - - . - - - -
- - - . f . - - -
- - . f f f . - -
- . f f f f f . -
. f f f f f f f .
. f ff ff ff ff ff f .
f ff ff ff ff ff ff ff f
. . . . . . . . .`,
  `name: Loose Stones
moves: 25
colours: 5
goals: rock
stars: 3000 5000
. . . . . . .
. . . . . . .
. r . r . r .
. . . . . . .
. r . r . r .
. . . . . . .
. . r . r . .`,
  `name: The Wall
moves: 25
colours: 6
goals: rock
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
r r r r r r r r
r r r r r r r r
. . . . . . . .
. . . . . . . .
. . . . . . . .`,
  `name: Hard as Granite
moves: 25
colours: 6
goals: rock
stars: 3000 5000
- . . . . . . -
. . . . . . . .
. . rr rr rr rr . .
. . rr . . rr . .
. . rr . . rr . .
. . rr rr rr rr . .
. . . . . . . .
- . . . . . . -`,
  `name: Quarry
moves: 25
colours: 5
goals: rock
stars: 3000 5000
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
r . . . . . . . r
r r r . . . r r r
- r r r r r r r -
- - rr rr rr rr rr - -`,
  `name: Avalanche
moves: 25
colours: 6
goals: rock
stars: 3000 5000
rr rr r r r r - - -
rr r r r . . . . -
r r . . . . . . .
r . . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . .
- - . . . . . . .`,
  `name: Fireworks
moves: 25
colours: 5
goals: rock, 3 bombs
stars: 3000 5000
- . . . . . . . -
. . . . . . . . .
. . 2! . . . 4! . .
. r r r . r r r .
. r rr r . r rr r .
. r r r 5! r r r .
. . . . . . . . .
- . . . . . . . -`,
  `name: Permafrost
moves: 25
colours: 5
goals: frost
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. rf rf rf rf rf rf .
. rf rf rf rf rf rf .
- f f f f f f -`,
  `name: Pillars
moves: 25
colours: 6
goals: rock, 20 topaz
stars: 3000 5000
- . rr . . . rr . -
. . rr . . . rr . .
. . r . . . r . .
. . r . . . r . .
. . r . . . r . .
. . rr . . . rr . .
. . rr . . . rr . .
. . . . . . . . .`,
  `name: Crater
moves: 25
colours: 5
goals: rock, frost
stars: 3000 5000
- - f f f f f - -
- f . . . . . f -
f . . rr rr rr . . f
. . . rr - rr . . .
f . . rr rr rr . . f
- f . . . . . f -
- - f f f f f - -`,
  `name: The Volcano
moves: 25
colours: 6
goals: rock, 25 ruby
stars: 3000 5000
- - - . rr . - - -
- - . . rr . . - -
- . . . rr . . . -
- . . . rr . . . -
. . . r rr r . . .
. . r rr rr rr r . .
. . r r r r r . .
. . . . . . . . .`,
  `name: Buried Treasure
moves: 25
colours: 5
goals: relics
stars: 3000 5000
. . . . . . .
. . v . v . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .`,
  `name: Three Urns
moves: 25
colours: 5
goals: relics
stars: 3000 5000
- . v . v . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Temple Steps
moves: 25
colours: 6
goals: relics
stars: 3000 5000
. . v . . v . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . .
- - . . . . . .
- - - . . . . .
- - - - . . . .`,
  `name: The Dig
moves: 25
colours: 5
goals: relics
stars: 3000 5000
. . v . . v . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. r r r r r r .
. rr rr rr rr rr rr .
- . . . . . . -`,
  `name: Aqueduct
moves: 25
colours: 5
goals: relics
stars: 3000 5000
. v . . v . . v .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . - . . . - . .
. . - . . . - . .
. . - . . . - . .`,
  `name: Gold Rush
moves: 25
colours: 4
goals: relics
stars: 3000 5000
- v v . . v v -
. v . . . . v .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -
- - . . . . - -`,
  `name: Frozen Vault
moves: 25
colours: 5
goals: relics, frost
stars: 3000 5000
- - . v . v . - -
- . . . . . . . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. f f f f f f f .
. f ff ff ff ff ff f .`,
  `name: Two Storeys
moves: 25
colours: 5
goals: relics
stars: 3000 5000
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
moves: 25
colours: 6
goals: relics, rock
stars: 3000 5000
- . . . . . . . -
. . v . v . v . .
. . r . rr . r . .
. . r . rr . r . .
. . r . rr . r . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: The Pyramid
moves: 25
colours: 5
goals: relics, frost
stars: 3000 5000
- - - - v - - - -
- - - v . v - - -
- - . . . . . - -
- . . . . . . . -
. . . rr rr rr . . .
. . . . . . . . .
. f f . . . f f .
. f f f f f f f .`,
  `name: Lock and Key
moves: 25
colours: 5
goals: cages
stars: 3000 5000
. . . . . . .
. . . . . . .
. . c . c . .
. c . . . c .
. . c . c . .
. . . . . . .
. . . . . . .`,
  `name: The Fence
moves: 25
colours: 5
goals: cages
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
c c c c c c c c
. . . . . . . .
. . . . . . . .
. . . . . . . .
- . . . . . . -`,
  `name: Birdcage
moves: 25
colours: 5
goals: cages
stars: 3000 5000
- - - . . . - - -
- - . c c c . - -
- . c . . . c . -
. . c . 1+ . c . .
. . c . . . c . .
. . c . 5! . c . .
. . c c c c c . .
. . . . . . . . .`,
  `name: Constellation
moves: 25
colours: 6
goals: cages
stars: 3000 5000
- . . . c . . . -
. c . . . . . c .
. . . . c . . . .
. . c . . . c . .
. . . . . . . . .
. c . . c . . c .
- . . . . . . . -`,
  `name: Portcullis
moves: 25
colours: 5
goals: relics, cages
stars: 3000 5000
- . v . . . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. c . c . c . c .
. . c . c . c . .
. . . . . . . . .
. . c . . . c . .`,
  `name: Shooting Stars
moves: 25
colours: 5
goals: cages, 4 lines
stars: 3000 5000
1+ . . . . . . 3+
. c . . . . c .
. . c . . c . .
. . . c c . . .
. . . c c . . .
. . c . . c . .
. c . . . . c .
2+ . . . . . . 4+`,
  `name: Crescent Moon
moves: 25
colours: 5
goals: frost
stars: 3000 5000
- - . . . . . - -
- . . cf cf . . . -
. . cf cf . . . - -
. . cf f . . - - -
. . cf f . . - - -
. . cf cf . . . - -
- . . cf cf . . . -
- - . . . . . - -`,
  `name: Chequers
moves: 25
colours: 5
goals: cages, 30 amethyst
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
c . c . c . c .
. c . c . c . c
c . c . c . c .
. c . c . c . c
- . . . . . . -`,
  `name: Rock and Chain
moves: 25
colours: 6
goals: rock, cages
stars: 3000 5000
- . . . . . . . -
. . . . . . . . .
. . c c c c c . .
. . c rr rr rr c . .
. . c rr rr rr c . .
. . . . . . . . .
. . . . . . . . .
- . . . . . . . -`,
  `name: The Observatory
moves: 25
colours: 5
goals: relics, cages, frost
stars: 3000 5000
- - - . v . - - -
- - . . . . . - -
- . . c c c . . -
. . c . . . c . .
. c . . . . . c .
. . . . . . . . .
. . ff ff ff ff ff . .
- . f f f f f . -`,
  `name: Green Shoots
moves: 25
colours: 5
goals: moss
stars: 3000 5000
. . . . . . .
. . . . . . .
. . . . . . .
. . m m m . .
. . m m m . .
. m m m m m .
. . . . . . .`,
  `name: Creeping Ivy
moves: 25
colours: 5
goals: moss
stars: 3000 5000
m . . . . . . m
m . . . . . . m
m . . . . . . m
m . . . . . . m
m m . . . . m m
m m . . . . m m
m m . . . . m m
- . . . . . . -`,
  `name: Fairy Ring
moves: 25
colours: 6
goals: moss
stars: 3000 5000
- - . . . . . - -
- . . m m m . . -
. . m . . . m . .
. m . . . . . m .
. m . . . . . m .
. . m . . . m . .
- . . m m m . . -
- - . . . . . - -`,
  `name: Mossy Stones
moves: 25
colours: 5
goals: moss, rock
stars: 3000 5000
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. rr rr rr . rr rr rr .
. rr m rr . rr m rr .
. m m m . m m m .
- m m m - m m m -`,
  `name: Undergrowth
moves: 25
colours: 5
goals: frost
stars: 3000 5000
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
m mf mf mf mf mf mf m
m mf mf mf mf mf mf m
- m m m m m m -`,
  `name: Spring Clean
moves: 25
colours: 5
goals: moss, 30 emerald
stars: 3000 5000
m m m . . . m m m
m m . . . . . m m
m . . * 5! . . . m
. . . . . . . . .
. . . . . . . . .
m . . . . . . . m
m m . . . . . m m
m m m . . . m m m`,
  `name: Lost Garden
moves: 25
colours: 5
goals: relics, moss
stars: 3000 5000
- . v . v . v . -
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
m m m . . . m m m
. . m m m m m . .
. . . . . . . . .
- . . . . . . . -`,
  `name: Greenhouse
moves: 25
colours: 5
goals: moss, cages
stars: 3000 5000
- - - . . . - - -
- - . . . . . - -
- . . . . . . . -
. . . . . . . . .
. . c c c c c . .
. . c m m m c . .
. . c m m m c . .
. . c m m m c . .`,
  `name: The Old Oak
moves: 25
colours: 5
goals: moss, frost, rock
stars: 3000 5000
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
moves: 25
colours: 5
goals: relics, moss, frost
stars: 3000 5000
- . v - - - v . -
. . . . - . . . .
. . . . . . . . .
. . c . rr . c . .
. f f m m m f f .
- . f m m m f . -
- - . f ff f . - -
- - - . . . - - -`,
]
