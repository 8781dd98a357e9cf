## What the party asked of a faction, on a scale from 1 (routine) to 4 (all but impossible).
# asks:
#   - {of: __FACTION__, for: a guide, scale: 1, using: cunning}

## Reputation that the party earned.
# reputation:
#   missions:
#     - {faction: __FACTION__, reputation: 2}
