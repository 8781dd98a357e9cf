recaps:
  - title: The Hollow Oak
    date: 17 Pigfall
    text: |
      Hired separately by both houses to catch a spy in [[Hagg Wood]], the Mudlarks caught two,
      holding hands. They have collected both fees and been asked to be witnesses.
reveal:
  - { entry: Perrin Askew/the-engagement, date: 17 Pigfall }
adjust:
  - person: Tibby Marl
    faction: The Ferrywives
    role: channel pilot
    place: Coldharbour
    text: Tibby Marl has left the Sounders for the Ferrywives, and taken her ruler with her.
    date: 5 Pigfall
rumors:
  - text: Half the keys oiled this Keys Night were painted wood. People have been selling.
    truth: true
    date: 30 Pigfall
    speaker: a locksmith
    place: Staithe
