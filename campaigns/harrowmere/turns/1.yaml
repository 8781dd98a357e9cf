# A turn's file says what the party did, and what you want of that month. Every key is optional.
recaps:
  - title: A Bucket for the Weathercock
    date: 9 Icebreak
    text: |
      [[Gideon Sprake]] hired the Mudlarks to row out by night and make the weathercock less
      noticeable. Bede was for powder. They settled on an upturned bucket, and Nan, going down to
      tie it on, saw a light in a window forty feet below.
deeds:
  - for: The Regency
    text: The Mudlarks put a bucket over the weathercock, and the Peace was held to be intact.
    date: 9 Icebreak
news:
  - headline: Nothing Seen in Mere
    lead: true
    date: 3 Icebreak
    place: Staithe
    text: |
      The Regency wishes it known that the gilt object a mile off [[Staithe]] is not there. The
      public is asked to stop hiring boats to look at it. Should it turn to the north-east,
      expect sleet.
