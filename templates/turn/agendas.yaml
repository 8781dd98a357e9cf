## Give a faction its next action, and the dice for the Save when it falls due.
# agendas:
#   actions:
#     - {faction: __FACTION__, description: win over the neighbors, duration: 5}
#   saves:
#     - {faction: __FACTION__, dice: [4, 5]}
