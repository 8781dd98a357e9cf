deeds:
  - against: House Planta
    text: The Coroner's Office found that a porter crushed at [[the Granary]] had died under sacks filled with sand, and said so in open court.
    place: The Granary
    major: true
    date: 11
recaps:
  - title: Short Weight
    date: 11
    text: |
      The back wall of the city's reserve is sand, four sacks deep, and the sacking is old.
      [[Letta Planta]] followed Nicolin into the street to ask how old. He told her twelve or thirteen
      years. She thanked him and went back in.
