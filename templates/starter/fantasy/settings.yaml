calendar:
  start: {year: 412, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 410, name: the duke's death, text: He died in the saddle and named no heir.}

party:
  name: The Wayfarers
  members:
    - { name: Ysolde Fenn, place: Stonegate, tags: [swords] }
    - { name: Bram Tully, place: Tanner's Cross, tags: [letters] }
