calendar:
  start: {year: 2291, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 2289, name: the silence, text: The last message from home was a routine one.}

party:
  name: The Latecomers
  members:
    - { name: Juno Petrakis, place: Gatehouse Station, tags: [piloting] }
    - { name: Teo Marsh, place: Tether Market, tags: [engines] }
