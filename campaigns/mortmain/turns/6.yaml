deeds:
  - for: The Committee
    against: The Corporation
    text: Cope and Daughters served the parish pump's own water at the Rent Day luncheon, and said so afterward.
    date: 25 March
    place: The Guildhall
    major: true
    reputation: 2
adjust:
  - { faction: The Corporation, stat: reputation.party, by: -2, date: 26 March, quiet: true }
rumors:
  - text: The Rent Day receipts came back up through the gratings in a child's handwriting.
    truth: true
    date: 26 March
    speaker: a tenant
    place: The Necropolis
