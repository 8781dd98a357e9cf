news:
  - headline: There Was No Plague
    lead: true
    date: 24
    place: The Dead House
    text: |
      The levy was not infected. The physician's report of 19 November 599 was entered in evidence
      at [[the Dead House]] on the twenty-fourth, and [[Doctor Vital Huonder]] swore to it.

      Ledgers sent to the coroner without a note show why the gate stayed shut. [[The Granary]] was
      empty. With the Council's leave, [[House Planta]] had sold the city's winter reserve to the
      Duke's army, and there was not bread for nine hundred more.
reveal:
  - { entry: The Council of Twelve/the-granary, date: 24 }
adjust:
  - { faction: The Upper Communes, attitudes: { The Council of Twelve: hostile }, quiet: true, date: 24 }
recaps:
  - title: In Evidence
    date: 24
    text: |
      The party argued for most of a night over whether the town could bear to know. Afterward Gion
      went to tell [[Jon Albin]], thinking that he should hear it from a friend. The porter asked him
      to say it again. Then he said that some of them had been hoping it was plague.
