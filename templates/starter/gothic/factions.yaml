# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

# A goal is a clock, and plain words are enough. These two factions race for one place.
- name: The Board of Health
  aliases: [the Board]
  kind: town authority
  summary: Was given the town for the length of the fever, and has not given it back.
  leader: Doctor Amos Thrale
  seat: The Infirmary
  holds: [The Infirmary, Lime Street]
  goals: [take Rag Fair, arrest Martha Kell]
  assets: [the quarantine orders, forty constables]
  attitudes: { The Mill Hands: hostile }

- name: The Mill Hands
  aliases: [the Hands]
  kind: trade union
  summary: Buried one in six last winter, and were docked for the funerals.
  leader: Martha Kell
  seat: Cinder Row
  holds: [Cinder Row]
  goals: [take Rag Fair, win over the House of Vessey]
  assets: [the burial club]
  attitudes: { The Board of Health: hostile }

- name: The House of Vessey
  aliases: [the Vesseys]
  kind: landed house
  summary: Owns the ground under the town, and lost nobody to the fever.
  leader: Lady Honor Vessey
  seat: Vessey Hall
  holds: [Vessey Hall, Rag Fair]
  goals: [reopen the family chapel]

# A villain with a script. Players read each omen, and never the plan behind it.
- name: The Discharged
  secret: true # players get no page, and hear of its deeds under its cover
  cover: figures in hospital linen
  gm: They were certified dead in the fever ward, and some of them were.
  goals:
    - name: seize the Infirmary
      secret: true
      due: 28 October # the last step falls on this day
      steps:
        - name: leave the fever pit
          omen: The ground over the fever pit has sunk by a yard, though there has been no rain.
        - name: learn who signed for them
          omen: Last winter's ward books have been found on the Infirmary steps, wet through, with one name underlined.
        - name: call on the nurses
          omen: Four night nurses have given notice. Each says that a former patient came to thank her.
        - name: return to the ward
      then: # what changes if nobody stops it
        - { faction: The Discharged, gains: [The Infirmary] }
