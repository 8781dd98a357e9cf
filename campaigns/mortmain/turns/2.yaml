recaps:
  - title: The Great Knocking
    date: 2 November
    text: |
      Hetty went round [[The Necropolis]] with a tuning fork. Eleven thousand people who never
      agreed about anything are all a quarter tone flat.
reveal:
  - { entry: Hetty Cope/the-pitch, date: 2 November }
deeds:
  - for: The Sextons
    by: Barnaby Tuke
    text: Barnaby Tuke held up the roof of a vault for an hour while four sextons were dug out of it.
    date: 19 November
    place: The Necropolis
    reputation: 2
asks:
  - { of: The Sextons, for: the key to the Daunt vault, scale: 2, using: cunning, date: 24 November }
