# The GM's own sentence, where there is one, takes the place of the deed. The sequel follows it.
world.deed:
  for:
    headline: |
      {target} Obliged to {party}
      {party Renders|Render} {target} a Service
      {member} Thanked by {target}
      Creditable Conduct at {place}
      {target} Will Not Forget {member}
    deed: |
      <{member}|{party}> did {target} a service[ at {place}] {when}, of a kind that is not put in writing.
      {target} had cause {when} to be grateful to <{member}|{party}>, and {target:has|have} admitted it.
    sequel: |
      {target has|have} sent round a card, with the corner folded down.
      {target.leader} has asked for the name to be entered in the other book, the short one.
      The thanks of {target} have been conveyed, together with a ham.
      {target is|are} sensible of the obligation, and {target:dislikes|dislike} the sensation.
      We understand that {target} would now be at home to a call, at almost any hour.
  against:
    headline: |
      {party Disobliges|Disoblige} {target}
      {target Takes|Take} Note of {party}
      {member} Gives {target} Cause for Complaint
      Unpleasantness for {target} at {place}
    deed: |
      <{member}|{party}> did {target} an injury[ at {place}] {when}, and did not stay to apologize.
      {target} suffered at the hands of <{member}|{party}>[ at {place}] {when}.
    sequel: |
      {target has|have} made no complaint, but {target:has|have} inquired which bedroom faces the street.
      {target.leader} received the news at breakfast, and finished the egg.
      Somebody from {target} has since been standing under the lamp opposite.
      {target has|have} opened a file, and chosen a thick one.
  both:
    headline: |
      {party Prefers|Prefer} {others} to {target}
      {others} Obliged, {target} Otherwise
      {party Takes|Take} the Part of {others}
    deed: |
      <{member}|{party}> took the part of {others} against {target}[ at {place}] {when}, in front of everybody.
    sequel: |
      {others has|have} sent flowers. So {target:has|have} {target}, but lilies.
      It will be remembered by {others} for a season, and by {target} for good.
      {others is|are} much obliged. {target has|have} asked for the names in full.

world.adjust:
  up:
    headline: |
      {actor} Looking Better
      An Improvement in {actor}
      {actor} Said to Be Thriving
    deed: |
      {actor has|have} been doing well, and lights are seen in rooms that had been shut up for years.
      The affairs of {actor} improved {when}. It is not known at whose expense.
    sequel: |
      {actor has|have} a better color since.
      It has agreed with {actor} remarkably.
      {actor is|are} the stronger, and the neighbors the more polite.
  down:
    headline: |
      {actor} Not Looking Well
      Anxiety Felt for {actor}
      {actor} in a Decline
    deed: |
      {actor has|have} been losing ground, and another floor has been put under dust sheets.
      The affairs of {actor} worsened {when}. An auctioneer has been seen walking slowly past.
    sequel: |
      {actor has|have} not been the same since.
      It has told on {actor}.
      Friends of {actor} are asked not to stay long.

world.attitude:
  hostile:
    headline: |
      {actor} No Longer at Home to {target}
      A Rupture Between {actor} and {target}
    deed: |
      {actor} returned the letters of {target} {when}, in a small box with brass handles.
      {actor} gave notice {when} that {target is|are} to be considered an enemy, and had the name cut out of the visitors' book with a razor.
    detail: |
      Hostesses are asked to revise their tables.
      {actor.leader} has taken to speaking of {target} in the past tense.
    sequel: |
      {actor} and {target} are no longer on speaking terms.
  neutral:
    headline: |
      {actor} Merely Civil to {target}
      {actor} and {target} on Bowing Terms
    deed: |
      {actor} let it be known {when} that {target} will in future be bowed to, and nothing more or less.
    sequel: |
      {actor} now {actor:bows|bow} to {target}, and {actor:walks|walk} on.
  friendly:
    headline: |
      {actor Leaves|Leave} a Card on {target}
      {actor Grows|Grow} Fond of {target}
    deed: |
      {actor} called on {target} {when} with hothouse grapes, and ate one first to show good faith.
      {actor} declared a warm regard for {target} {when}, and {actor:has|have} offered the use of a pew.
    detail: |
      Certain earlier remarks are to be put down to fever.
      {actor.leader} was seen to smile, by two independent witnesses.
    sequel: |
      {actor} now {actor:thinks|think} very kindly of {target}.

world.holding:
  taken:
    headline: |
      {place} Conveyed to {actor}
      {actor Has|Have} the Keys of {place}
    deed: |
      {place} passed from {target} to {actor} {when}, with all fixtures and anything that may be behind them.
      {target} gave up the keys of {place} to {actor} {when}, and seemed about to say something.
    detail: |
      The inventory includes {place.feature}.
      Rents are payable as before.
    sequel: |
      {place} is now the property of {actor}, and no longer of {target}.
  claimed:
    headline: |
      {actor Takes|Take} {place}
      {place} Has an Owner
    deed: |
      {actor} took possession of {place} {when}, no other claimant having answered when called three times.
    detail: |
      A man has been sent to look at {place.feature.the}, and is expected back.
      It was supposed to be vacant, and the matter is being looked into.
    sequel: |
      {place} is now the property of {actor}.
  abandoned:
    headline: |
      {actor Gives|Give} Up {place}
      {place} to Let
    deed: |
      {actor} quitted {place} {when}, before dark, and did not go back for the umbrellas.
    detail: |
      No reason is given, and the rent asked is very low.
    sequel: |
      {actor has|have} no further claim on {place}.
  party-gains:
    headline: |
      {party Comes|Come} Into {place}
      New Occupants for {place}
    deed: |
      {party} received the keys of {place} {when}[, from {target}]. There is one more key than there are locks.
    detail: |
      The agent preferred to wait outside.
      The schedule makes particular mention of {place.feature.the}.
    sequel: |
      {place} is now in the hands of {party}.
  party-loses:
    headline: |
      {party Gives|Give} Up {place}
      {place} Changes Hands
    deed: |
      {place} passed out of the keeping of {party} {when}.
    detail: |
      Letters will be forwarded, except those that come without a stamp.
    sequel: |
      {party has|have} no further claim on {place}.

world.seat.moved:
  headline: |
    {actor Removes|Remove} to {place}
    A Change of Address for {actor}
  deed: |
    {actor} removed to {place} {when}. Most of the furniture went by day, and one piece by night.
  sequel: |
    {actor} may now be addressed at {place}.

world.status:
  fallen:
    headline: |
      A Last Notice of {actor}
      {actor} No More
      {target Sees|See} {actor} Out
    deed: |
      * {target} put an end to {actor} {when}. The brass plate has been taken down, and the holes filled.
      {actor} came to an end {when}. The brass plate has been taken down, and the holes filled.
    sequel: |
      That is the last of {actor}. No flowers, by request.
  veiled:
    headline: |
      {actor Draws|Draw} the Blinds
      {actor} Not Receiving
    deed: |
      {actor} withdrew from society {when}. The knocker has been tied up, though coal is still delivered.
    sequel: |
      {actor is|are} not at present receiving.
  active:
    headline: |
      {actor} Among Us Again
      Lights in the Windows of {actor}
    deed: |
      {actor} resumed business[ at {place}] {when}, at the point in the minutes where {actor.they} had left off.
    detail: |
      Persons who bought the furniture are asked to bring it back.
    sequel: |
      {actor is|are} among us again, and very little altered.

world.leader:
  appointed:
    headline: |
      {person} to Preside Over {actor}
      {actor Chooses|Choose} {person}
    deed: |
      {person} was placed at the head of {actor} {when}, and was afterward taken downstairs and shown what the office involves.
    detail: |
      The vote was unanimous at the second attempt.
      The object remains to {actor.goal}.
    sequel: |
      {person} now presides over {actor}.
  succeeds:
    headline: |
      {person} Succeeds at the Head of {actor}
      The Keys of {actor} Pass to {person}
    deed: |
      The direction of {actor} passed {when} to {person}, who has asked for a different chair.
      {person} succeeded to the head of {actor} {when}, with a reluctance that did everyone credit.
    detail: |
      The new notepaper was ready the same afternoon.

world.person:
  dead:
    headline: |
      Death of {person}
      The Late {person}
    deed: |
      We regret to announce that {person}[, of {person.faction},] died {when}[ at {place}].
    detail: |
      The clocks have been stopped and the mirrors covered.
      Blinds were drawn the length of the street, some of them before the news came.
    sequel: |
      We record the death of {person} with regret[, and offer our sympathy to {person.faction}].
  missing:
    headline: |
      Disappearance of {person}
      Anxiety for {person}
    deed: |
      {person} has not been seen since going out {when}[ at {place}], without a coat.
    detail: |
      The canal has been dragged, with results, but not that one.
      {person.faction is|are} keeping a lamp in the window.
    sequel: |
      Anyone who has seen {person} is asked to come forward.
  captive:
    headline: |
      {person} Detained
      {person} Under Lock and Key
    deed: |
      {person} was taken away {when} in a closed carriage, and is not at liberty to return.
    detail: |
      A note has been received, saying that the room is dry.
    sequel: |
      {person} is not at present at liberty.
  retired:
    headline: |
      {person} Retires
      {person} Ordered Complete Rest
    deed: |
      {person} retired from all duties {when}, and wishes for a house with no cellar.
    sequel: |
      {person} will take no further part in affairs.
  active:
    headline: |
      Return of {person}
      {person} Restored to Us
    deed: |
      {person} came back {when}[, to {place}], and asked whether there had been any letters.
    detail: |
      Friends say that they would have known the voice anywhere.
    sequel: |
      {person} is among us again.
  joins:
    headline: |
      {person} Goes to {target}
      {target Receives|Receive} {person}
    deed: |
      {person} was received into {target} {when}, and found a peg already labeled.
    sequel: |
      {person} is now with {target}.
  leaves:
    headline: |
      {person} Quits {target}
      {target Parts|Part} With {person}
    deed: |
      {person} left {target} {when}, and has signed something about not discussing it.
    sequel: |
      {person} is no longer with {target}.
  moves:
    headline: |
      {person} Removes to {place}
      A New Address for {person}
    deed: |
      {person} removed to {place} {when}, in the hope of sleeping better.
    sequel: |
      {person} may now be addressed at {place}.
  role:
    headline: |
      An Appointment for {person}
      {person} in a New Situation
    deed: |
      {person} entered on new duties {when}[, as {person.role}], the post having fallen vacant.

world.enter.faction:
  headline: |
    {actor Arrives|Arrive} in the District
    New Neighbors: {actor}
  deed: |
    {actor} became known to the district {when}[, at {place}]. Nobody saw the luggage arrive.
  detail: |
    * The object is stated to be to {actor.goal}[, and inquiries may be addressed to {actor.leader}].
    The older residents have not yet decided whether to call.
  sequel: |
    The district must now reckon with {actor}.

# What the street says of a loss.
world.person.dead.voice: |
  "I dreamed of it the night before," said {@local}, "only there were more stairs."
  "I passed {person} only last week," said {@local}, "and I thought then, how clear the skin is."
world.person.missing.voice: |
  "I make no remark," said {@local}, "but I have taken to leaving a lamp on the landing."
  "They generally come back in the spring," said {@local}, "when the water warms."
