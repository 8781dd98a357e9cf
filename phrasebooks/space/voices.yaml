# What people said. A line here must suit a battle, a lawsuit or a price war alike.
local: |
  (place.peopled) {@folk} at {place}
  {@folk}

story:
  voice: |
    "I had a week's water on {loser}," said {@local}. "I'll be showering at my sister's."
    "{winner}, {loser}, it's the same air," said {@local}. "Tell me when it gets cheaper."
    (loser.known) "I'll still deal with {loser}," said {@local}. "Cash."
    "You could hear it coming, like a bad bearing," said {@local}. "{loser} just turned the radio up."
    "Good for {winner}," said {@local}. "Is that thing recording? Good for {winner}."
    (clash) "Somebody's going to pay for this," said {@local}, "and I've seen my rent, so I know who."
    (loser.known) "I don't take sides," said {@local}. "But I've taken down the calendar from {loser}."
    "Never bet against {winner} in a closed room," said {@local}. "And they're all closed rooms."
    (winner.known, loser.known) "One of my kids works for {winner} and one for {loser}," said {@local}. "We eat in shifts."
    "I was on break," said {@local}. "I'm always on break when {winner is|are} working."
    "That's going to leave a dent in {loser}," said {@local}, "and not the kind you can knock out."
    (loser.known) Dockside bookmakers have moved {loser} out to <five|eight|ten|twelve> to one.
    (loser.known) Insurers raised their rates for {loser} before the shift was out.
    (loser.known) Calls to {loser} are being answered by hold music.
    (loser.known) A statement from {loser} says that operations are normal. It was sent collect.
    (loser.known) The hiring hall reports {@some} new applications, all giving {loser} as present employer.
    (loser.known) Asked for comment, a duty officer of {loser} closed the hatch.
    (loser.known) The lights in the offices of {loser} stayed on through three shifts, at peak rate.
    (winner.known) Crews of {winner} were given half a shift off, and took the whole.
    (winner.known) {winner} issued a statement of two lines, one of which was the date.
    (winner.known) The bar nearest to {winner} ran out of everything but the blue stuff.
    (winner.known) Jacket patches of {winner} are selling at double on the concourse.
    "It's in the log," said {winner.leader}. "Anyone who wants to can read it."
    "{loser} had the same charts we did," said {winner.leader}.
    "I'd call it routine," said {winner.leader}. "I'd like it to become routine."
    "No hard feelings," said {winner.leader}. "They take up cargo space."
    "We came in under budget," said {winner.leader}, asked about the rights and wrongs.
    "Tell {loser} that my door is open," said {winner.leader}. "The outer one."
    "We're still holding air," said {loser.leader}. "Next question."
    "Everything out here comes around again," said {loser.leader}. "That's not a threat, it's orbits."
    "I have a list," said {loser.leader}, "and {winner} just moved up it."
    {loser.leader} sent the wire a reply of <four|five|six> words. We can print "the."
    "I've walked away from worse landings," said {loser.leader}.
    "Put down 'no comment,'" said {loser.leader}, "and underline it."
    "I put it in a memo," said {loser.agent}. "I kept a copy of the memo."
    "Long shift," said {winner.agent}. "Good shift."
    (tone=draw) "Two people fighting over one suit," said {@local}. "Now it's got a hole in it."
    (tone=draw) "They could have thrown the money out the lock and been home for supper," said {@local}.
    (tone=draw) {actor.leader} and {target.leader} each told the wire to go and look at the other side.
    (tone=draw) Bookmakers have returned all stakes, less a handling fee.
    (tone=draw) "I'm on overtime cleaning up," said {@local}. "I hope they never make peace."
    (tone=draw) "Who won? The repair yard," said {@local}.
    (tone=quarrel) "That's the first alarm," said {@local}. "I don't get up until the second."
    (tone=quarrel) "I've started sleeping with my suit by the bunk," said {@local}.
    (tone=quarrel) "Small leak," said {@local}. "They're all small to start with."
    (tone=quarrel) "{actor knows|know} where we're docked," said {target.leader}.
    (tone=quarrel) "Call that a radio check," said {actor.leader}.
    (tone=quarrel) "I just want to know which corridor to stay out of," said {@local}.
    (tone=quarrel) Freight between {actor} and {target} now carries a risk surcharge.
    (tone=quarrel, target.known) {target has|have} canceled all leave through {next-month}.
    (tone=quarrel, actor.known, target.known) "I work for {actor} mornings and {target} nights," said {@local}. "Don't print that."
    (tone=quarrel) "If {actor} and {target} want to settle it outside, I'll get the door," said {@local}.
    (tone=accord) "You don't have to like who you share a lifeboat with," said {@local}.
    (tone=accord) "We ran the numbers both ways," said {actor.leader}. "This way was cheaper."
    (tone=accord) "I've had worse offers," said {target.leader}. "Some from the same people."
    (tone=accord) "One less form to fill in," said {@local}. "I'm for it."
    (tone=accord) "When {actor} and {target} get along, I check my pay slip," said {@local}.
    (tone=accord) Crews of {actor} and {target} have been seen at one table, with the knives being used for food.
    (tone=accord) "Any seal holds on the first day," said {@local}.
    (tone=gain, actor.known) "I remember when {actor} had to borrow a wrench," said {@local}. "It was my wrench."
    (tone=gain, actor.known) "{actor is|are} tipping now," said {@local}. "It makes me nervous."
    (tone=gain, actor.known) "If {actor is|are} hiring, you never saw me here," said {@local}, who was on shift.
    (tone=gain, actor.known) "Somebody's doing well," said {@local}. "It's nice to know it can be done."
    (tone=gain, actor.known) "I read what {actor throws|throw} out," said {@local}. "Lately there's been orange peel."
    (tone=gain, actor.known) Traffic control has started saying "please" to {actor}.
    (tone=gain, actor.known) The fuel dock has raised the credit limit of {actor} without being asked.
    (tone=gain, actor.known) "More for {actor}, fine," said {@local}. "Will it fix the elevator?"
    (tone=gain, actor.known) "Ask me in {next-month}," said {@local}. "Good news has a short warranty."
    (tone=gain, actor.known) IOUs from {actor} are passing on the docks at face value.
    (tone=gain) "On time and in one piece," said {actor.leader}. "Put that in large type."
    (tone=gain) "We read the manual," said {actor.leader}. "I recommend it."
    (tone=gain) "There's no party," said {actor.leader}. "There's a shift in six hours."
    (tone=gain) "Luck is a thing you load before you leave," said {actor.leader}.
    (tone=gain) "I'll be pleased when the check clears," said {actor.leader}.
    (tone=gain) "I haven't seen my bunk in {@few} days," said {actor.agent}. "I'm told it went well."
    (tone=setback, actor.known) "There's a checklist for that," said {@local}. "It's on the wall. It's laminated."
    (tone=setback, actor.known) "{actor has|have} a tab with me," said {@local}. "Had."
    (tone=setback, actor.known) "It could happen to anyone," said {@local}. "I'm glad it was {actor}."
    (tone=setback, actor.known) "You can't fix that with tape," said {@local}, "and I've seen {actor} try."
    (tone=setback, actor.known) "I've had months like that," said {@local}. "Mine didn't make the wire."
    (tone=setback, actor.known) A scrap dealer has left a card with {actor}, in case.
    (tone=setback, actor.known) The press office of {actor} is closed for cleaning.
    (tone=setback, actor.known) IOUs from {actor} are passing on the docks at <eighty|ninety> on the hundred.
    (tone=setback) "It's within tolerance," said {actor.leader}. The tolerance was revised that morning.
    (tone=setback) "We patch it and we go on," said {actor.leader}.
    (tone=setback) "Is everyone breathing? Then it's a paperwork problem," said {actor.leader}.
    (tone=setback) {actor.leader} has gone outside to inspect the hull, and has been there some time.
    (tone=setback) "Not my shift," said {actor.agent}.
    (tone=favor) "I'd fly with {party}," said {@local}. "A short hop, anyway."
    (tone=favor) "Said they'd do it, and did it," said {@local}, of {party}. "Where are they from?"
    (tone=favor) "I've been telling people I know {party}," said {@local}.
    (tone=offense) "If I were {party}, I'd check my own seals for a while," said {@local}.
    (tone=offense) "The camera was out," said {@local}, "and so was I."
    (tone=offense) "I hope {party} kept the engine warm," said {@local}.
    (tone=gain, actor.known) "They've got a mat now," said {@local}, of {actor}. "You're supposed to wipe your boots."
    (tone=gain, actor.known) "I had {actor} down for scrap by now," said {@local}. "Shows what I know."
    (tone=gain, actor.known) "It's more work for me either way," said {@local}.
    (tone=gain, actor.known) Salesmen have been getting off the mail boat and asking the way to {actor}.
    (tone=gain, actor.known) "When {actor does|do} well, the whole deck smells of onions," said {@local}. "I'm not complaining."
    (tone=gain) "Ask me when it's been running a year," said {actor.leader}.
    (tone=gain) "Thank the night shift," said {actor.leader}. "Quietly. They're asleep."
    (tone=gain) "Nothing fell off," said {actor.leader}. "I'm very moved."
    (tone=gain) "We had a window and we took it," said {actor.leader}.
  epitaph: |
    "I did {@some} years with {fallen}," said {@local}. "I got a mug."
    Jackets of {fallen} are going cheap on the concourse. The patch comes off with a razor.
    Traffic control called {fallen} three times at the last bell, as is the custom, and closed the entry.
    "I never liked them," said {@local}. "I keep looking at the empty berth."
    Claims against {fallen} may be filed at any port office, for all the good it will do.
    The last one out left the lights on. The bill has nowhere to go.
    An automatic beacon is still inviting callers to hold for {fallen}.
    The pension fund of {fallen} has been opened, and was a very clean box.
