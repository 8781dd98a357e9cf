recaps:
  - title: Eleven Minutes
    date: 19 Zenith
    text: |
      With nine borrowed kites and every shaving mirror on the level, the crew bent the Creditors'
      lunchtime down Shaft Six. The children of [[Corridor Forty]] were frightened of their shadows,
      and then would not come in.
deeds:
  - for: The League
    against: The Creditors
    text: The Small Mercies diverted eleven minutes of the Terraces' noon to Corridor Forty.
    date: 19 Zenith
    place: Corridor Forty
    major: true
adjust:
  - { faction: The Creditors, attitudes: { The League: hostile }, date: 20 Zenith, quiet: true }
