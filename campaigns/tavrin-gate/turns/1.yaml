recaps:
  - title: The Man in the Culvert
    date: 14
    text: |
      A man of about forty was found frozen under [[the Toll Bridge]], with papers in the name of
      Peider Gadola. Tahmina noted quarry dust in his lungs, and six fingers lost to frostbite long
      ago. Nobody claimed him, but by morning someone had paid for a coffin. Ursina opened an inquest
      and declined to close it.
deeds:
  - for: The Hospice of St. Orsa
    text: The Coroner's Office traced a winter's fevers on [[Tanners' Steps]] to a cracked drain, and made the city mend it.
    place: Tanners' Steps
    date: 22
