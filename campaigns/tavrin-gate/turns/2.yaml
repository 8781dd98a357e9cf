recaps:
  - title: Peider Gadola, Aged Three Months
    date: 24
    text: |
      The dead man's baptism is in the register at [[St. Orsa's]], and there is no record of his
      burial. [[Sister Paula]] shut her eyes and recited one anyway: Peider Gadola, of the croup, in
      the winter of 572. She cannot remember the rest of the missing leaves, or says that she cannot.
asks:
  - { of: The Hospice of St. Orsa, for: a night alone with the registers, scale: 1, date: 22 }
