calendar:
  start: {year: 1851, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 1848, name: the hard year, text: Nobody who lived through it throws away a crust.}

party:
  name: The Inquirers
  members:
    - { name: Edith Lorne, place: Lime Street, tags: [medicine] }
    - { name: Silas Webb, place: Rag Fair, tags: [locks] }
