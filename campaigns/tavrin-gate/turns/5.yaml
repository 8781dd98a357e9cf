deeds:
  - for: The Carriers' Guild
    text: The Coroner's Office went up with the first mule train, and dug four carriers alive out of a slide below [[the Saddle]].
    place: The Saddle
    date: 4
recaps:
  - title: The Tally
    date: 9
    text: |
      In thanks, the carriers showed Ursina the notched stick from the spring of 600. They brought in
      eight hundred and thirty-nine. She had signed for nine hundred, from the muster roll, because
      she was twenty-six and was told that the rest would turn up with the thaw.
