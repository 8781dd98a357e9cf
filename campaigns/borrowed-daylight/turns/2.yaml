deeds:
  - for: Local Nine
    text: The Small Mercies caught a rigger who had come off Number Seven, with four minutes of air to spare.
    date: 11 Seeding
    place: Number Seven
    major: true
fate:
  # A character can create an advantage for a faction, or attack one.
  characters:
    - person: Tunde Halloran
      for: Local Nine
      rank: 4
      skill: technology
      aspect: New Tethers All Round
      date: 15 Seeding
rumors:
  - text: That rigger they caught was sunburned down the back. There's nothing behind Number Seven to burn you.
    truth: true
    date: 13 Seeding
    speaker: an infirmary orderly
    place: The Gantry
