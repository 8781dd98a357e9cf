recaps:
  - title: The Obliging Aunt
    date: 12 October
    text: |
      [[Peregrine Daunt]] asked his late aunt for fifty pounds, as he has each quarter for thirty
      years, and she said yes. He has retained the firm to find out what is wrong with her.
asks:
  # Scale runs from 1 (routine) to 4 (all but impossible). Hearsay rolls unless you give `dice`.
  - of: The Listeners
    for: an afternoon in the transcript room
    scale: 1
    using: cunning
    by: Hetty Cope
    dice: [6]
    date: 16 October
news:
  - headline: Rents Lowered; Cause Unknown
    lead: true
    date: 3 October
    place: Crake Square
    text: |
      The late Mrs. Crake, asked as a matter of form whether her tenants' rents should be reduced,
      has knocked once. The question was put again, louder. It is the ninth such case since
      January, and the tenants have got up a subscription to have her looked at.
