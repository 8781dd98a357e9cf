calendar:
  start: {year: 412, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 409, name: the hard year, text: Nobody who lived through it throws away a crust.}

party:
  name: The Wayfarers
  members:
    - { name: Ysolde Fenn, place: Stonegate, tags: [swords] }
    - { name: Bram Tully, place: Tanner's Cross, tags: [letters] }
