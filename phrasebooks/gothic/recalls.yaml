# Small affairs, as a townsman would recall them.
replace:
  moves.recruit.gained.recall: the latest recruiting by {actor}
  moves.gain-resources.gained.recall: the recent windfall of {actor}
  moves.gain-influence.gained.recall: the social success of {actor}
  moves.upkeep.slipped.recall: the money trouble within {actor}
  moves.foiled.wrecked.recall: '{@whose} foul play against {target}[ {@by-whom}]'
