news:
  - channel: briefing
    from: Anselm Okoro
    headline: A Discrepancy
    date: 9 Audit
    text: |
      "I have counted the spare foil three times, and we are short by enough to wrap a moon. I do
      not say stolen. I say that I should like somebody with a tug to go and be curious."
reveal:
  - { entry: Kit Marchetti/the-overtime, date: 22 Audit }
deeds:
  - against: The Welcoming Committee
    by: Pell
    text: Pell copied the flight log of a tug that has no registration.
    date: 22 Audit
    secret: true
