deeds:
  - for: The Grey Wives
    by: Ursina Caduff
    text: Ursina Caduff swore before a notary that she had certified sixty-one deaths without seeing a body, and gave the statement to the widows.
    place: Tanners' Steps
    date: 8
news:
  - channel: briefing
    from: Luzi Maissen
    headline: The Syndic Declines a Resignation
    date: 12
    text: |
      I have your letter, Coroner, and I am returning it. You were told to sign and you signed. If
      that unfits a person for office, I do not know how we shall staff the city. You have an inquest
      open, I think. I would not like you to feel hurried.
recaps:
  - title: Sixty-One
    date: 15
    text: |
      Nicolin checked the carriers' tally against the effects in store, and listed the men of whom
      nothing was ever found. All marched at the tail of the column. His father is the ninth. When he
      told his mother, she went on sewing, and asked whether he was eating properly.
