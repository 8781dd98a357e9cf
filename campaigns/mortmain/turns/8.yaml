news:
  - channel: hook
    to: Barnaby Tuke
    headline: A Word at the Six Feet
    date: 6 May
    text: |
      [[Job Mattock]] has bought you a drink, which he has not done since he dug you up. He wants
      to know what you heard while you were down there, and whether it seemed to come from the side.
reveal:
  - { entry: Job Mattock/the-weight, date: 6 May }
asks:
  - of: The Heirs
    for: a question in Parliament
    scale: 3
    reaction: neutral
    spend: true # Spending reputation skips the roll.
    date: 14 May
reputation:
  information:
    - { faction: The Connexion, reputation: 3, believed: false, date: 20 May }
