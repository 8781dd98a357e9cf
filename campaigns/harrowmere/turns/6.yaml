recaps:
  - title: Sounding Day
    date: 30 Bilberry
    text: |
      On the eve of the ceremony, the Mudlarks laid the sworn line along the quay beside a draper's
      yardstick and invited the town to stroll past. The dinner went ahead, since it was cooked.
deeds:
  - against: The Sounders
    text: The Mudlarks measured the sworn line in public, and found four feet to the fathom.
    date: 30 Bilberry
    place: Staithe
reveal:
  # With `announce`, a secret is news as well as a line on the wiki.
  - { entry: The Sounders/the-short-line, announce: true, date: 30 Bilberry }
adjust:
  - faction: The Regency
    attitudes: { The Sounders: neutral }
    text: The Regency has returned its invitation to the Sounders' dinner, with the spelling corrected.
    date: 30 Bilberry
