## Settle a roll, or part of it, with dice from the table if you like.
# intrigue:
#   rolls:
#     - {kind: struggle, faction: __FACTION__, against: __RIVAL__, dice: [6, 2]}
