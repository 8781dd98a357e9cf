# What the street sees of a hidden faction.
hidden.actor:
  deed: |
    (tone=gain) {actor} took a further <cellar|attic|coach house>[ at {place}] {when}, and paid a year in advance. The agent cannot afterward describe the interview.
    (tone=gain) A larger quantity of <coal|candles|ice> than usual was left out for {actor} {when}, and was gone by morning. Things are evidently going well.
    (tone=gain) {@worthy} was seen {when} to stand aside for {actor}, hat in hand, and will not discuss it.
    (tone=gain) The footprints left by {actor}[ at {place}] were counted again {when}, and there are more.
    (tone=gain) Several householders found {when} that they had been doing small favors for {actor}, and could not say since when.
    (tone=gain) A sound was heard from the direction of {actor} {when}, {@small-hours}, which those who heard it agree was satisfaction.
    (tone=gain) A bank clerk entered a large sum to the credit of {actor} {when}, and has no recollection of the customer.
    (tone=setback) Something belonging to {actor} was found in the canal {when}, broken. The loss appears to have been felt.
    (tone=setback) The milk left for {actor} was not taken in {when}. Some plan is thought to have miscarried.
    (tone=setback) {actor} burned a quantity of papers[ at {place}] {when}, and the smoke stayed low all day.
  detail: |
    The directory has been consulted, and the page is missing.
    Our representative went to inquire, and has asked to be moved to the shipping column.
    The constable on that beat now goes round the other way.
