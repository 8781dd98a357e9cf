# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

# A goal is a clock, and plain words are enough. These two factions race for one place.
- name: The Bridge Wardens
  aliases: [the Wardens]
  kind: garrison
  summary: Hold the only bridge for forty miles, in the name of a duke who left no heir.
  leader: Hester Quill
  seat: Stonegate
  holds: [Stonegate, Otter Ford]
  goals: [take Tanner's Cross, capture Corin Ashlar]
  assets: [the toll chains, a company of crossbows]
  attitudes: { The Forest League: hostile }

- name: The Forest League
  aliases: [the League]
  kind: league of villages
  nature: movement
  summary: Nine villages that pay more in tolls than they keep.
  leader: Corin Ashlar
  seat: Smoke Hollow
  holds: [Smoke Hollow]
  goals: [take Tanner's Cross, win over the Priory of the Well]
  assets: [the forest paths]
  attitudes: { The Bridge Wardens: hostile }

- name: The Priory of the Well
  aliases: [the Priory]
  kind: religious order
  summary: Nurses the valley's sick, and has more of them each year.
  leader: Mother Sabeth
  seat: Wellhead
  holds: [Wellhead, Tanner's Cross]
  goals: [build a hospice on the high road]

# A villain with a script. Players read each omen, and never the plan behind it.
- name: The Last Heirs
  secret: true # players get no page, and hear of its deeds under its cover
  cover: riders in green
  gm: Their claimant is nine years old, and does not know.
  goals:
    - name: seize Stonegate for the old duke's grandchild
      secret: true
      due: 28 October # the last step falls on this day
      steps:
        - name: find the old household
          omen: Three of the late duke's servants have left their homes in one night, without a word.
        - name: arm them
          omen: Every smith in the valley has sold out of arrowheads, and none will say to whom.
        - name: buy the night watch
          omen: The sentries at Stonegate have been paying their debts in old ducal silver.
        - name: open the gate
      then: # what changes if nobody stops it
        - { faction: The Last Heirs, gains: [Stonegate] }
