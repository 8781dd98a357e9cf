# Words for "hearsay generate factions". Each genre's file has the rest.

# Goals, each to follow "means to". {aim} is the place, person or faction that it aims at.
goals:
  take: ['take {aim}', 'seize {aim}', 'take control of {aim}', 'claim {aim}']
  depose: ['bring down {aim}', 'ruin {aim}', 'drive {aim} from power']
  turn: ['win over {aim}', 'buy the loyalty of {aim}']
  ally: ['win the backing of {aim}', 'make an ally of {aim}']
  destroy: ['destroy {aim}', 'break up {aim}']

# A place of one of these kinds can be fought over, but nobody is seated there.
wild: [forest, wood, woods, mountain, mountains, volcano, hills, swamp, marsh, moor, desert, waste,
  wasteland, wilderness, river, lake, sea, ocean, road, pass, bridge, ruin, ruins, dungeon, cave,
  tomb, graveyard, battlefield, wreck, nebula, star, park, street, region, continent]
