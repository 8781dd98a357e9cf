## What the party did for or against a faction. It may be major, or secret.
## "advance: 1" adds a step to the clock of the one it helps, and "setback: 1" takes one from the other.
# deeds:
#   - for: __FACTION__
#     against: __RIVAL__
#     text: The party brought the stolen ledgers home.
#     date: __DATE__

## Changes that you make outright.
# adjust:
#   - {faction: __FACTION__, attitudes: {__RIVAL__: hostile}}
#   - {faction: __RIVAL__, gains: [__PLACE__]}
#   - {person: __PERSON__, status: missing}
#   - {place: __PLACE__, status: under siege}
#   - {faction: __FACTION__, clock: 2} # so many steps of its goal are done

## Declare a feud, or name its stake. To end one, give it "victor: a faction" or "ends: terms".
# feuds:
#   - {factions: [__FACTION__, __RIVAL__], stake: an old debt}

## Secrets that the players have learned. With "announce", it is news too.
# reveal:
#   - {entry: __SECRET__, announce: true}

## Your own stories, rumors, and notes of the game night.
# news:
#   - {headline: Bells Heard at Midnight, text: Nobody admits to ringing them.}
# rumors:
#   - {text: Someone is buying up all the rope., truth: distorted}
# recaps:
#   - {title: The Ledger Job, text: It went nearly as planned.}

## Fresh dice for the turn. For another try, write 2.
# reroll: 1

## To stop an event or to word it yourself, name its id. "hearsay simulate" lists them.
## veto: [an-event-id]
## rewrite:
##   an-event-id: {headline: Your Headline, text: Your story.}
