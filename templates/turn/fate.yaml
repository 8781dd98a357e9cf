## Choose a faction's action, or let a character act.
# fate:
#   actions:
#     - {faction: __FACTION__, action: attack, against: __RIVAL__, dice: [1, 0, 1, -1]}
#   characters:
#     - {person: __MEMBER__, for: __FACTION__}
