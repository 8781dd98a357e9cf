recaps:
  - title: Lot 4,417
    date: 6 Aperture
    text: |
      The crew woke to find a sticker on the tug. [[Anselm Okoro]] will take it off if they find him
      one mirror, five hundred kilometers across, last seen two years ago. Pell went very quiet.
news:
  - headline: Sun to Be Sold
    lead: true
    date: 2 Aperture
    place: Head Office
    text: |
      The Receiver gives notice that the daylight will be offered at auction, whole or in lots, as
      soon as the inventory is complete. It may be viewed most mornings. Residents are reminded
      that they are included.
