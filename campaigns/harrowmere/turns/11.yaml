recaps:
  - title: Great Wenna
    date: 12 Hardwater
    text: |
      The ice made a floor round the belfry, and the Mudlarks brought out the tenor bell on a
      sledge. Tied to the clapper was a note in fresh ink, asking whoever it was to make less noise.
deeds:
  - for: The Dry Chapter
    text: The Mudlarks sledged the cathedral's tenor bell across the ice to Tithe Barn.
    date: 12 Hardwater
    place: Tithe Barn
    major: true
adjust:
  - { faction: The Dry Chapter, stat: intrigue.presence, by: 1, date: 13 Hardwater, quiet: true }
