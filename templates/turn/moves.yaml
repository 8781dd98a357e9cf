## Choose a faction's moves, and bring a character into its ranks.
# moves:
#   orders:
#     - {faction: __FACTION__, move: political-attack, against: __RIVAL__}
#   members:
#     - {member: __MEMBER__, faction: __FACTION__}
