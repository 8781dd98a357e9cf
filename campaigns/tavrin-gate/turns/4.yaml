recaps:
  - title: Night Watch
    date: 20
    text: |
      Gion went up to [[the Gatehouse]] for the first time since he left the Guard, to take a
      statement, and could not make himself climb the stair. One of the new porters, [[Jon Albin]],
      brought a stool down and sat with him until it was light. He asked a good deal about the
      office, and whether the young clerk was well treated there.
rumors:
  - text: Thirty pair of gloves since autumn, and every pair with some of the fingers stuffed.
    speaker: a leather seller
    place: Tanners' Steps
