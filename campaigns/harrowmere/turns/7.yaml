reveal: [The Lowland Millers, Nether Sarn, Alderman Voyle]
news:
  - headline: Lowlands Have Our Water, Do Not Want It
    date: 4 Stook
    place: The Great Stop
    text: |
      A deputation from [[Nether Sarn]] has walked up the river with a bill for eleven mill wheels
      and a street. [[Alderman Voyle]] was shown that the sluices are shut and the spillway dry.
      She asked where, in that case, it was all coming from, and the meeting was adjourned.
rumors:
  - text: There is a new waterfall below the dam. It comes out of the side of the hill, with cutlery in it.
    truth: true
    speaker: a lowland carter
