reveal:
  - { entry: The Rearguard, date: 22 }
  - { entry: Andri Solèr, date: 22 }
  - { entry: The Lime Kilns, date: 22 }
news:
  - headline: Men of the Levy Found Alive
    lead: true
    date: 23
    place: The Lime Kilns
    text: |
      Forty-four men whose names are on [[the Cairn]] have been living in Tavrin for a year. The
      coroner found some of them at [[the Lime Kilns]] on the twenty-second. They had gone back over
      the mountain on the third night, and served ten years in the Duke's quarries as deserters.

      Their captain, [[Andri Solèr]], would not say what names the others go by. He said that they
      want nothing from the city, and ask only that the reading on Shutter Night go ahead as planned.
recaps:
  - title: The Kilns
    date: 22
    text: |
      Tallow on the stacked roof beams led to a chandler, and the chandler's boy to the kilns. The
      captain gave the dead man of January his right name, and Ursina could have closed her inquest.
      Tahmina counted the bunks, and saw that all but a few were made up and had not been slept in.
      Nobody thought to ask who works at night.
