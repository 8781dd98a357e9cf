# The GM's own sentence, where there is one, takes the place of the deed. The sequel follows it.
world.deed:
  for:
    headline: |
      {party Does|Do} {target} a Good Turn
      {target} in Debt to {party}
      Thanks From {target} to {party}
      {member} Earns the Thanks of {target}
    deed: |
      <{member}|{party}> did {target} a service[ at {place}] {when}, and it has not gone unnoticed.
      {target} had reason {when} to be glad of {party}.
    sequel: |
      {target has|have} let it be known that the service will be remembered.
      {target.leader} was heard to ask for their names, and to have them written down.
      It was a good day for {target}, and the drinks that night were not paid for by {party}.
      {target is|are} not known for gratitude, but {target:has|have} made an effort.
  against:
    headline: |
      {party Crosses|Cross} {target}
      {target Has|Have} a Bone to Pick With {party}
      {member} Makes Trouble for {target}
    deed: |
      <{member}|{party}> did {target} an injury[ at {place}] {when}, and made no secret of it.
      {target} came off badly from a meeting with {party}[ at {place}] {when}.
    sequel: |
      {target has|have} been asking where they sleep.
      {target.leader} heard the news in silence, and asked to have it repeated.
      The loss falls on {target}, and so, for now, does the laughter.
  both:
    headline: |
      {party Sides|Side} With {others} Against {target}
      {others Gains|Gain}, {target Pays|Pay}
    deed: |
      <{member}|{party}> took the part of {others} against {target}[ at {place}] {when}.
    sequel: |
      {others is|are} delighted. {target is|are} making a list.
      It has won them friends among {others}, and the opposite among {target}.

world.adjust:
  up:
    headline: |
      Better Days for {actor}
      {actor} on the Rise
      Fortune Smiles on {actor}
    deed: |
      Things have been going well for {actor}, whose people have new boots and walk as if they knew it.
      {actor is|are} stronger than {actor.they was|were}, and tradesmen[ at {place}] have begun offering credit.
    sequel: |
      {actor is|are} the stronger for it.
      It has done {actor} a world of good.
  down:
    headline: |
      Lean Days for {actor}
      {actor Feels|Feel} the Pinch
      {actor} on the Wane
    deed: |
      {actor is|are} not what {actor.they was|were}. Fewer candles are lit[ at {place}], and fewer callers come.
      {actor has|have} had a poor month, and tradesmen have begun asking to be paid in advance.
    sequel: |
      {actor is|are} the weaker for it.
      {actor} will feel it for some time.

world.attitude:
  hostile:
    headline: |
      {actor Turns|Turn} Against {target}
      Bad Blood Between {actor} and {target}
    deed: |
      {actor} sent back every gift {actor.they} ever had from {target} {when}, in an open cart.
      {actor} had {target} cried as an enemy {when}, at the market cross and again at the well.
    detail: |
      People with friends on both sides are advised to choose.
      {actor.leader} will not have the name spoken at table.
  neutral:
    headline: |
      {actor Keeps|Keep} {target} at Arm's Length
      A Change of Tone From {actor}
    deed: |
      {actor} gave out {when} that {target is|are} to be treated like anybody else, no better and no worse.
  friendly:
    headline: |
      {actor Warms|Warm} to {target}
      Kind Words From {actor} for {target}
    deed: |
      {actor} sent {target} a cask of the good wine {when}, and a letter to go with it.
      {actor} drank the health of {target} in open hall {when}, and appeared to mean it.
    detail: |
      Those who remember otherwise are asked not to.
      {actor.leader} wrote the greeting personally.

world.holding:
  taken:
    headline: |
      {place} Passes to {actor}
      {actor Takes|Take} Over {place}
    deed: |
      {place} passed from {target} to {actor} {when}.
      The banner of {target} came down at {place} {when}, and that of {actor} went up.
    detail: |
      With it goes {place.feature}.
      The townsfolk have asked only whether the rents will change.
  claimed:
    headline: |
      {actor Claims|Claim} {place}
      A New Master for {place}
    deed: |
      {actor} took possession of {place} {when}, and put a new lock on the gate.
    detail: |
      A clerk has already been to measure {place.feature.the}.
      Nobody came forward to object.
  abandoned:
    headline: |
      {actor Quits|Quit} {place}
      {place} Left to Itself
    deed: |
      {actor} gave up {place} {when}, and took the hinges along.
    detail: |
      It belongs for the present to whoever is standing in it.
  party-gains:
    headline: |
      {place} Passes to {party}
      {party Comes|Come} Into {place}
    deed: |
      {party} took possession of {place} {when}[, in succession to {target}].
    detail: |
      A list of things that need mending was waiting on the step.
      They will find that {place.feature.the} came with it.
  party-loses:
    headline: |
      {party Parts|Part} With {place}
    deed: |
      {place} passed out of the hands of {party} {when}.
    detail: |
      The key was left under a stone.

world.seat.moved:
  headline: |
    {actor Moves|Move} House to {place}
    {place} Becomes the Seat of {actor}
  deed: |
    {actor} moved {actor.their} seat to {place} {when}. Petitioners should go there, and mind the crates.

world.status:
  fallen:
    headline: |
      The End of {actor}
      {actor Is|Are} No More
      {target Makes|Make} an End of {actor}
    deed: |
      * {target} made an end of {actor} {when}. The banner was taken down and the seal broken.
      {actor} came to an end {when}. The banner was taken down and the seal broken.
    sequel: |
      So ends the story of {actor}[, and {target} had the last word in it].
  veiled:
    headline: |
      {actor Shuts|Shut} the Door
      Silence From {actor}
    deed: |
      {actor} withdrew from public affairs {when}. Callers are told that nobody is at home.
  active:
    headline: |
      {actor Is|Are} Back
      The Return of {actor}
    deed: |
      The banner of {actor} was seen again[ at {place}] {when}, creased from the chest but otherwise sound.
    detail: |
      Several people who had spoken freely in the meantime have gone to visit relatives.

world.leader:
  appointed:
    headline: |
      {person} to Lead {actor}
      A New Hand on {actor}
    deed: |
      {person} was set at the head of {actor} {when}, and took the oath[ at {place}] before a full hall.
    detail: |
      Everyone turns out to have been in favor all along.
      The task is what it always was: to {actor.goal}.
  succeeds:
    headline: |
      {person} Succeeds to {actor}
      {actor Turns|Turn} to {person}
    deed: |
      The lead of {actor} passed {when} to {person}.
      {actor} did not stay long without a head: {person} took the chair {when}.
    detail: |
      The seal has been sent to be recut.

world.person:
  dead:
    headline: |
      {person} Is Dead
      Bells Toll for {person}
    deed: |
      {person}[, of {person.faction},] died {when}[ at {place}].
    detail: |
      The bell was rung until the ringer's arms gave out.
      Shutters stayed closed the next morning, even on houses that had no cause to mourn.
    sequel: |
      The bell has been rung for {person}[, and {person.faction is|are} in mourning].
  missing:
    headline: |
      Where Is {person}?
      {person} Not Seen for Days
    deed: |
      {person} went missing {when}[, and was last seen at {place}].
    detail: |
      Ditches have been searched and ferrymen questioned.
      {person.faction} would be glad of any word.
  captive:
    headline: |
      {person} Taken
      {person} Held Prisoner
    deed: |
      {person} was taken prisoner {when}.
    detail: |
      If a price has been named, it has not been named aloud.
  retired:
    headline: |
      {person} Steps Down
    deed: |
      {person} laid down all public duties {when}, and has been asking about beehives.
  active:
    headline: |
      {person} Returns
      {person} Is Among Us Again
    deed: |
      {person} came back {when}, and was seen[ at {place}] by too many people for it to be doubted.
    detail: |
      The full story is promised for another day.
  joins:
    headline: |
      {person} Joins {target}
    deed: |
      {person} took the oath of {target} {when}, and was seen wearing the badge by supper.
  leaves:
    headline: |
      {person} Leaves {target}
    deed: |
      {person} parted from {target} {when}, and handed back the badge.
  moves:
    headline: |
      {person} Removes to {place}
    deed: |
      {person} moved to {place} {when}, and letters should be sent there.
  role:
    headline: |
      New Duties for {person}
    deed: |
      {person} took up new duties {when}[, as {person.role}].

world.enter.faction:
  headline: |
    {actor Comes|Come} on the Scene
    Make Room for {actor}
  deed: |
    {actor} made {actor:itself|themselves} known[ at {place}] {when}, with a herald and a good deal of baggage.
  detail: |
    The older powers have sent greetings, and people to count the baggage.
