recaps:
  - title: The Hurdles
    date: 14 Cuckoo
    text: |
      A Tarrant fence had crossed the ferry road on [[The Long Strand]]. Crispin spent two days
      proving that it was in law a fish trap, and out of season. Then everyone pulled it up.
deeds:
  - for: The Ferrywives
    against: House Tarrant
    text: The Mudlarks pulled up half a mile of Tarrant fence and returned it by ferry, carriage unpaid.
    date: 14 Cuckoo
    place: The Long Strand
    major: true # A major deed stirs the factions to answer.
rumors:
  - text: Somebody leaves letters in a hollow oak in Hagg Wood, and they smell of sheep dip.
    truth: true
    speaker: a charcoal burner
    place: Hagg Wood
