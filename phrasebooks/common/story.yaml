# Parts that serve any story in any genre. A line here must be true of every event that meets
# its conditions, whether that is a battle, a lawsuit or a price war.
story:
  headline-again: |
    Again: {headline}
    Once More: {headline}
    {month}: {headline}
  fall-headline: |
    The End of {fallen}
    {fallen Is|Are} No More
    {fallen Falls|Fall}
    (loser.gone) {winner Finishes|Finish} {loser}
    (loser.gone) {loser Falls|Fall} to {winner}
    Last Days of {fallen}
  kicker: |
    * {place}
    * {place}, {place.region}
    * (!place) {person.place}
    (clash, bouts) The feud goes on
    (clash, !bouts) A quarrel
    (tone=accord) Dealings
    (tone=gain) On the rise
    (tone=setback) Misfortunes
    (tone=favor|offense) Of {party}
    (tone=other) Comings and goings
  deck: |
    * (fallen) {fallen passes|pass} into history[; {prize} goes to {winner}]
    * (fallen, !loser.gone) Nothing now remains of {fallen}
    * (!fallen) {prize} changes hands; {loser} left to count the cost
    * (!fallen) {loser loses|lose} {prize}[, and {loser.leader} has questions to answer]
    * (!fallen) {winner} in possession of {prize}; no word yet from {loser.leader}
    * (born, !fallen) A new name in public affairs[, with {born.leader} at its head]
    * (!fallen) Newcomers mean to {born.goal}
    The {bouts.th} clash of the year goes to {winner}
    (last.reversed) {winner gets|get} even for {last}
    (cause.reversed) An answer at last to {cause}
    (last.repeated) {loser} worsted again[, this time at {place}]
    A bad day for {loser}[ at {place}]
    {winner} the stronger; {loser} counting the cost
    (loser.weak) How much more can {loser} stand?
    (winner.strong) Who is left to say no to {winner}?
    A good month for {winner.leader}, and a long one for {loser}
    (tone=draw) Both sides poorer, and nothing settled[ at {place}]
    (tone=draw) Neither {actor} nor {target} the better for it
    (tone=quarrel) {actor} and {target} now openly at odds
    (tone=accord) What {actor} and {target} see in each other
    (tone=gain) A good month for {actor}[, and for {actor.leader}]
    (tone=gain) Rivals take note of {actor}
    (tone=gain) {actor} better placed than {actor.they was|were} a month ago
    (tone=setback) A month that {actor} would rather forget
    (tone=setback) Hard questions for <{actor.leader}|{actor}>
    (tone=favor) {target} in debt to {party}
    (tone=offense) {target} unlikely to forget
    (tone=gain) A step nearer the aim, which is to {aim}
    (tone=gain) {actor} up, and {target} the worse for it
    (tone=quarrel) No victor yet, and no sign of an end
    (tone=win) {loser} looking for someone to blame
    (tone=loss) {actor} picked the quarrel, and {target} finished it
    (tone=setback, actor.weak) One more blow for {actor}, already hard pressed
    (tone=favor) {target} grateful; others taking note
    (tone=offense) {party} short of one friend
    (tone=other) The news of {month}[ from {place}]

  fall: |
    That was the end of {fallen}.
    {fallen} did not survive it.
    There is nothing left of {fallen} but the name.
    It was more than {fallen} could bear, and {fallen.they is|are} finished.
    Within days {fallen} had ceased to exist.
  transfer: |
    * (born, !former) {faction has|have} taken {lands} for {faction.their} own.
    {lands} passed from {former} to {faction}.
    (former) {faction} came away with {lands}.
    It cost {former} {lands}, which went to {faction}.
    (former) By the end of it {lands} belonged to {faction}.
    (!former) {faction} took possession of {lands}.
    (!former) {lands}, which nobody held, went to {faction}.
    (!faction) {lands was|were} left without a master.
    (!faction) Nobody took charge of {lands}.
  birth: |
    * {born.leader} leads {born.them}, and says that {born.they means|mean} to {born.goal}.
    * {born.their} leader is one {born.leader}, and {born.their} declared purpose is to {born.goal}.
    * Under {born.leader} {born.they intends|intend} to {born.goal}.
    The name to know is {born.leader}.
    {born.they means|mean} to {born.goal}.
  turned: |
    (attitude=hostile) {faction} now {faction:counts|count} {other} among {faction.their} enemies.
    (attitude=hostile) Whatever goodwill {faction} had for {other} is gone.
    (attitude=hostile) {faction.leader} will no longer hear {other} spoken well of.
    (attitude=hostile) {other has|have} an enemy in {faction} from now on.
    (attitude=hostile) There will be no more civil words from {faction} to {other}.
    (attitude=friendly) {faction} now {faction:speaks|speak} warmly of {other}.
    (attitude=friendly) {other has|have} a friend in {faction}.
    (attitude=friendly) {faction.leader} has had nothing but praise for {other} since.
    (attitude=neutral) {faction} now {faction:treats|treat} {other} as neither friend nor foe.
    (attitude=neutral) For the present, {faction is|are} merely civil to {other}.

  # What it answers. With a cause, the rules say that one event led to the other. With only a last
  # clash, a line may recall it and must not claim it as the reason.
  why: |
    (cause.reversed) It was the answer to {cause} {cause.when}.
    (cause.reversed) Nobody is surprised. {winner} had not forgotten {cause} {cause.when}.
    (cause.reversed) {winner.leader} had been promising a reply ever since {cause} {cause.when}.
    (cause.reversed) That pays for {cause} {cause.when}, or so {winner says|say}.
    (cause.reversed) The debt dated from {cause} {cause.when}.
    (cause.reversed) Anyone who remembers {cause} {cause.when} could have seen it coming.
    (cause.repeated, tone=loss) {actor} had meant it as an answer to {cause} {cause.when}, and now {actor:has|have} two things to answer.
    (cause.repeated, tone=loss) So {cause} {cause.when} still goes unpaid.
    (cause.repeated, tone=win) It came on top of {cause} {cause.when}.
    (cause.hurt, cause.theirs, clash, !tone=yield) It was meant as an answer to {cause} {cause.when}.
    (cause.hurt, cause.theirs, clash, !tone=yield) {actor} had not forgotten {cause} {cause.when}.
    (cause.hurt, cause.theirs, clash, !tone=yield) The grievance was {cause} {cause.when}.
    (cause.hurt, cause.theirs, clash, !tone=yield) {actor} had been looking for a chance since {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=gain|accord) It goes some way to make up for {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=gain|accord) {actor} had needed something of the kind since {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=gain|accord) It should help to take minds off {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=setback|other) {actor} had hoped to make up for {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=setback|other) {actor} had been trying to recover from {cause} {cause.when}.
    (cause.hurt, !cause.own, tone=setback) It comes on top of {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win) This was another try, after {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win) {actor} had not been put off by {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win, tone=gain|win|accord) It makes up for {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win, tone=gain|win|accord) Persistence has paid, after {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win, !tone=gain|win|accord) It went little better than {cause} {cause.when}.
    (cause.own, !cause.tone=gain|win, !tone=gain|win|accord) Not much seems to have been learned from {cause} {cause.when}.
    (cause.own, cause.tone=gain|win) {actor was|were} following up {cause} {cause.when}.
    (cause.own, cause.tone=gain|win) {actor} had been encouraged by {cause} {cause.when}.
    (!cause.own, !cause.hurt, !cause.apart) It goes back to {cause} {cause.when}.
    (!cause.own, !cause.hurt, !cause.apart) It followed from {cause} {cause.when}.
    (!cause.own, !cause.hurt, !cause.apart) It is the sequel to {cause} {cause.when}.
    (!cause.own, !cause.hurt, !cause.apart) Those who follow such things trace it to {cause} {cause.when}.
    (!cause.own, !cause.hurt, !cause.apart) Behind it lies {cause} {cause.when}.
    (cause.hurt, !cause.own, !cause.theirs, clash) Feelings had run high since {cause} {cause.when}.
    (cause.hurt, !cause.own, !cause.theirs, clash) {actor was|were} still sore from {cause} {cause.when}.
    * (fallen, !clash, cause.hurt) The last blow had been {cause} {cause.when}.
    (!cause, last.reversed) {winner has|have} turned the tables since {last} {last.when}.
    (!cause, last.reversed) {winner} had been smarting since {last} {last.when}.
    (!cause, last.reversed) After {last} {last.when}, {winner} will call it even.
    (!cause, last.reversed) Things went the other way in {last} {last.when}.
    (!cause, last.reversed) {winner.leader} has waited for this since {last} {last.when}.
    (!cause, last.repeated) {loser} had hardly got over {last} {last.when}.
    (!cause, last.repeated) {loser} fared no better in {last} {last.when}.
    (!cause, last.repeated) Add {last} {last.when}, and {loser has|have} a long account to settle.
    (!cause, last.repeated) The result was the same in {last} {last.when}.
    (!cause, !last.reversed, !last.repeated) The last trouble between them was {last} {last.when}.
    (!cause, !last.reversed, !last.repeated) There has been bad blood between them since {last} {last.when}, if not longer.
    (!cause, !last.reversed, !last.repeated) Evidently {last} {last.when} settled nothing.
    (!cause, !last.reversed, !last.repeated) Both sides still bring up {last} {last.when}.
  again: |
    (!bouts=2) That makes {bouts} clashes between the two this year.
    It is the {bouts.th} time this year that {actor} and {target} have come up against each other.
    (!streak=2) {winner has|have} now had the better of {loser} {streak} times running.
    (streak=2) {winner has|have} now had the better of {loser} twice running.
    That is {streak} in a row for {winner}.
    Those who keep count make it the {bouts.th} clash between them this year.
    (loser.known) For {loser} it is the {streak.th} such defeat in succession.
    (clash, !bouts=2) The year has now seen {bouts} rounds of this.
    (!bouts=2) By our count, {actor} and {target} have now fallen out {bouts} times since the year began.
    (!bouts=2) It was the {bouts.th} meeting of the year between {actor} and {target}.
  # Opens another event of the same feud, in the same story.
  bridge: |
    (side=earlier) It was not the first trouble of the month.
    (side=earlier) Here is what led up to it.
    (side=earlier) There had been warning of it.
    (side=earlier) The two had already met in {month}.
    (side=earlier) The signs were there.
    (side=earlier) It did not come out of nowhere.
    (side=later) It did not end there.
    (side=later) There was more to come.
    (side=later) Nor was that the last of it.
    (side=later) The two were not finished with each other.
    (side=later) Another round followed.
    (side=later) Anyone who thought it was over was mistaken.
    * (side=later, last.reversed) Then the tables were turned.
    * (side=later, last.reversed) The satisfaction did not last.
    * (side=later, last.reversed) The luck then changed.
    * (side=later, last.reversed) Then came the reply.
    * (side=later, last.reversed) The other side did not let it rest.
    (side=later, last.repeated, tone=win) Worse was to follow.
    (side=since) There has been more since.
    (side=since) Nor has it been quiet since.
    (side=since) The latest news is this.
  past: |
    Older heads, for whom {past.of} will always mean {past}, say that they have seen bigger days.
    There has not been so much talk of {past.of} since {past}[, {past.years} years ago].
    It has set people talking again of {past}, in the year {past.year}. {past.text}
    (!past.named) Any news of {past.of} still brings up the year {past.year}. {past.text}
    (!past.named) It is {past.years} years since {past.of} last gave people so much to talk of. {past.text}
  stakes: |
    (tone=win) {winner} still {winner:means|mean} to {winner.goal}, and there is now less in the way.
    It will not help {loser} to {loser.goal}.
    {loser}, already short of {loser.want}, could have done without it.
    (loser.weak) {loser} cannot afford many more days like it.
    (loser.weak) People have begun to ask how long {loser} can last.
    (loser.strong) {loser} can stand the loss, but not the laughter.
    (winner.strong) Few are now in a position to refuse {winner} anything.
    (winner.weak) Nobody had thought {winner} capable of it.
    (loser.landless, prize) {loser is|are} left without a foot of ground to call {loser.their} own.
    With {prize} {winner gets|get} {prize.feature}, which may have been the point.
    (tone=gain) {actor has|have} never hidden the larger aim, which is to {actor.goal}.
    (tone=gain) It will not have pleased {actor.foe}.
    (tone=gain) What {actor} still {actor:lacks|lack} is {actor.want}.
    (tone=gain, actor.strong) {actor was|were} hardly weak to begin with.
    (tone=gain, actor.weak) {actor} needed it badly.
    (tone=setback) It brings {actor} no nearer to the aim, which is to {actor.goal}.
    (tone=setback, !born) No sympathy is expected from {actor.foe}.
    (tone=setback, actor.weak) {actor has|have} very little left to lose.
    (tone=setback, actor.strong) {actor} can afford it.
    (tone=accord) It will be read with care by {actor.foe}, for whom {actor has|have} no love.
    (tone=draw) Anyone with a grudge against either will have enjoyed it.
  recall: |
    * (clash) the trouble between {actor} and {target}
    that business with <{actor}|{target}|{person}|{party}>

# A month of one feud in which no blow stood out. There is a winner if one side clearly did better.
feud:
  kicker: The feud goes on
  headline: |
    * {winner Has|Have} the Better of {loser}[ in {month}]
    * {month} Goes to {winner}, Not {loser}
    * A Hard Month for {loser}, Thanks to {winner}
    * {winner} Ahead of {loser} After {count} Rounds
    * {loser Comes|Come} Off Worse Against {winner}
    * {winner Gains|Gain} Ground on {loser}
    {actor} and {target} Swap Blows[ in {month}]
    {count} Rounds Between {actor} and {target}
    No Peace Between {actor} and {target}
    Nothing Settled Between {actor} and {target}
    {actor} and {target} at It Again in {month}
  deck: |
    * {count} clashes in a month, and {loser} the worse for them
    {count} clashes in a month, and little to choose between the two
  deed: |
    * {actor} and {target} clashed {count} times in {month}, and {winner} had the better of it.
    * {winner} came out ahead of {loser} in {month}, over {count} rounds.
    * The quarrel between {actor} and {target} ran to {count} rounds in {month}, and {loser} came off worse.
    * {month} brought {count} clashes between {actor} and {target}, and on the whole it went the way of {winner}.
    * {loser} had the worst of a busy month against {winner}.
    {actor} and {target} clashed {count} times in {month}, and neither is clearly ahead.
    The quarrel between {actor} and {target} ran to {count} rounds in {month}, with little to choose between them.
    {month} brought {count} clashes between {actor} and {target}, and settled nothing.
    {actor} and {target} spent {month} at each other's throats, and ended it about even.

# The place of an event if it has one, or else a faction.
target-ground: |
  * {place}
  {target}
ground-or-sides: |
  * at {place}
  between {actor} and {target}

# These say who did a recalled deed, where that is wanted: "the Guild's raid", "the raid by men in grey".
whose: |
  * (credited, actor.known) {actor's}
  the
by-whom: (credited, actor.masked) by {actor}
