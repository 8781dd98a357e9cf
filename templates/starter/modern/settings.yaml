calendar:
  start: {year: 1998, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 1996, name: the dock strike, text: It lasted five months and the union lost.}

party:
  name: The Night Desk
  members:
    - { name: Renata Kowal, place: The Customs House, tags: [interviews] }
    - { name: Marcus Bell, place: The Freight Yards, tags: [records] }
