news:
  - headline: The Gate Is Shut Again
    lead: true
    date: 21
    place: The Gatehouse
    text: |
      At dusk on Shutter Night, while [[The Council of Twelve|the Council]] stood at [[the Cairn]] and
      heard the names read, the night porters lowered the gate behind it. They were men of
      [[the Rearguard]]. Fifty-three people were outside, and [[the Refuge]] had no roof.

      [[Andri Solèr]] called down that there was a fear of sickness, and that the matter would be put
      to a vote. It snowed for two nights.

      Four councillors died. [[Luzi Maissen]] had given his coat to a choirboy, and was found at the
      Cairn, by the row that has his son in it.
reveal:
  - { entry: The Rearguard/the-gift, date: 21 }
  - { entry: The Rearguard/shut the gate on the Council, date: 19 }
  - { entry: Jon Albin/the-name, date: 21 }
  - { entry: Luzi Maissen/the-report, date: 21 }
deeds:
  - for: The Council of Twelve
    text: Before dawn on the twenty-first the Coroner's Office broke through the bricked postern of [[the Gatehouse]], while one of the porters held the lamp. Forty-nine people came in alive.
    place: The Gatehouse
    date: 21
adjust:
  - { person: Luzi Maissen, status: dead, quiet: true, date: 21 }
  - { faction: The Council of Twelve, leader: Annetta Caprez, quiet: true, date: 21 }
  - { person: Annetta Caprez, role: Syndic, quiet: true, date: 22 }
recaps:
  - title: Shutter Night
    date: 21
    text: |
      The Guard would not fire on the gatehouse, and the town stood in the street and did nothing, as
      it had before. Ursina argued through the door for a day. On the second night Nicolin went up the
      outside of the tower and said his name at the window, and [[Jon Albin]] opened it.

      There were fourteen children out there, Nicolin told him, who had only gone to sing. His father
      took down the lamp. Gion knew which bricks were loose, having laid them. In the pocket of the
      Syndic's coat was the physician's report, worn through at the folds.
