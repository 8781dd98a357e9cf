# True, distorted and false rumors share their turns of speech, so that none gives itself away.
heard: |
  I saw the manifest.
  My bunkmate cleans their offices.
  It came through the vent.
  Ask anyone on nights.
  I had it from a tug pilot.
  That's off the log.
  Keep it off the radio.
  My ex works the switchboard.
  Thin walls on my deck.
  I only load the stuff.
  You never met me.
  It's all over the laundry.

story:
  rumor-true: |
    Forget what the wire says about {event}. {actor means|mean} to {actor.goal}, and it all goes toward that.
    {actor is|are} short of {actor.want}. Now think about {event}.
    (actor.known, clash) People keep putting {other} in {event}. No. {actor} started it, and didn't need asking. {@heard}
    (clash) Some say {event} was at {elsewhere}. It was {place}. I had a delivery there.
    (loser.weak) Never mind what they say about {event}, {loser is|are} about ready for the breakers. The gauges are all on the pin. {@heard}
    (loser.weak) If {loser owes|owe} you wages, go today. Since {event} they're on fumes over there.
    (loser.strong) Don't cry for {loser} over {event}. There are reserve tanks behind the reserve tanks. {@heard}
    (!loser.weak, loser.known) {loser} took a dent in {event}, that's all. The hull's sound. {@heard}
    (winner.strong) After {event}, who's going to take on {winner} alone? I've seen what {winner.they has|have} parked out back.
    (winner.weak) {winner} looked good in {event}, but it's all paint. Lean on it and your hand goes through.
    (!winner.weak, winner.known) There was no fluke about {event}. {winner has|have} the hands and the money to do it again.
    What hurts about {event} is that {loser} wanted to {loser.goal}. Try doing that now.
    Bring {loser} {loser.want} and name your price. Since {event} there's been no haggling.
    Never mind {event}. The one that {winner} can't stand is {winner.foe}. {@heard}
    After {event}, watch who {loser calls|call}. My money's on {loser.friend}.
    As long as {winner has|have} {winner.asset.the}, {event} won't be the last of its kind.
    Everybody's writing off {loser} after {event}. They forget about {loser.asset.the}.
    Look up who gets {prize.feature.the} now. There's your reason for {event}.
    (!cause.own, !cause.apart) Run the log back. You don't get {event} without {cause}.
    (last) It didn't start with {event}. {actor} and {target} had {last} {last.when}, and nobody's cooled off.
    Counting {event}, that's {bouts} this year for {actor} and {target}. We've got a pool going on the next.
    (actor.masked) Whoever was behind {event}, that's not their real name. It's not in any register. I looked.
    (actor.masked) I saw them around the time of {event}. Plain suits, no patches, numbers ground off.
    (tone=favor|offense) You heard right about {event}. It was {party}. {target has|have} the pictures.
    (tone=gain, actor.known) For once the wire got it right about {event}. {actor} really {actor:is|are} better off. {@heard}
    (tone=gain, actor.strong) {actor} didn't even need {event}. That outfit could lose a freighter and not notice until inventory.
    (tone=gain, actor.weak) Don't be fooled by {event}. {actor is|are} still patching the patches. {@heard}
    (tone=gain) The best part of {event}, for {actor}, was picturing {actor.foe} reading about it.
    (tone=gain) {actor.leader} isn't stopping at {event}. The idea is to {actor.goal}, and always was.
    (tone=gain) Even after {event}, {actor} would give a lot for {actor.want}. {@heard}
    (tone=setback, actor.weak) {actor} couldn't afford {event}. They're reusing the coffee over there.
    (tone=setback, !actor.weak, actor.known) {actor} will get over {event}. It's a bad month, not a hull breach. {@heard}
    (tone=setback) {actor} still {actor:means|mean} to {actor.goal}, {event} or no. Nobody's been told to stand down.
    (tone=setback) After {event}, {actor} will be leaning on {actor.asset.the}. {@heard}
    (tone=accord) There's no trick to {event}. {actor} and {target} really did sit down together. I carried in the water.
    (tone=accord) Think how {event} looks to {actor.foe}. {actor} certainly did.
    (tone=draw) Both sides are lying about {event}. They both got hurt. {@heard}
    (tone=quarrel) {event} settled nothing. {actor} and {target} are both still out there with the engines running.
    (tone=quarrel) Whatever comes after {event}, {target has|have} {target.asset.the} to fall back on. {actor} should think about that.
  rumor-culprit: |
    (clash, actor.known) That wasn't {actor} in {event}. It was {other}, with the hull numbers repainted.
    (clash) Who bought the fuel for {event}? {other}. {@heard}
    (clash) People keep putting {actor} behind {event}. No. {other} started it, and didn't need asking.
    (clash) Forget what the wire says about {event}. {other} wrote the plan, and {actor} just signed for it.
    (clash) {other.leader} moved every boat out of the way the day before {event}. Lucky guess?
    (clash) Half the people in {event} get their pay slips from {other}. {@heard}
    (clash) {other} took out insurance on {target} a week before {event}. Work it out.
    (actor.masked) I know who was behind {event}. Scrape the paint and it says {other}. {@heard}
    (tone=gain, actor.known) {actor} got the credit for {event}, but {other} did the work. {@heard}
    (tone=gain, actor.known) The money behind {event} came from {other}. {actor is|are} just the name on the hatch.
    (tone=gain, actor.known) Run the log back on {event} and you get to {other}. {actor} couldn't have done it alone.
    (tone=setback, actor.known) There was nothing accidental about {event}. {other} had somebody inside. {@heard}
    (tone=setback, actor.known) {actor is|are} taking the blame for {event} to cover for {other}. There's a fee.
    (tone=accord) {other} set up {event}, for a cut from both ends.
    (tone=favor|offense) {party} didn't think up {event}. There's a charter, and {other} signed it.
    (tone=other) You'll find {other} at the bottom of {event}, if you pull enough panels.
  rumor-place: |
    The wire only got half of {event}. The big half was at {elsewhere}, same shift.
    (clash) {actor} and {target} at {place}? It was {elsewhere}. Somebody copied the wrong beacon number.
    (clash) {place} was a decoy. {actor} really went for {target} at {elsewhere}. {@heard}
    (!clash, actor.known) That story about {actor} and {place} has the wrong dateline. It was {elsewhere}. {@heard}
    (actor.known) Ask why every boat {actor owns|own} was at {elsewhere} during {event}. That's where it really happened.
    I worked a double at {place} that day and saw no sign of {event}. Try {elsewhere}.
    They logged {event} where the insurance was better. It happened at {elsewhere}.
  rumor-size: |
    Take what {loser} admitted losing in {event}, and add a zero. {@heard}
    {loser} barely felt {event}. The rest is for the insurance.
    {winner} had <three|four|five> hundred people on {event}. I know who made the sandwiches.
    (!loser.weak) Never mind what they say about {event}, {loser is|are} about ready for the breakers. They're already pricing the furniture.
    {winner} nearly went broke on {event}. Another hour and it goes the other way. {@heard}
    (loser.known) After {event}, {loser} offered to hand over everything, down to the spoons. {winner} didn't want it.
    (tone=gain, actor.known) {actor} cleared enough on {event} to buy a moon. A small one. {@heard}
    (tone=gain, actor.known) There's nothing to {event}. It's one real crate, and the rest are empties.
    (tone=gain, actor.known) You've been shown a tenth of {event}. {actor has|have} the rest behind a false bulkhead.
    (tone=setback, !actor.weak, actor.known) {actor} won't see {next-month}, not after {event}. The officers have their bags packed.
    (tone=setback, actor.known) All that fuss over {event}, and it cost {actor} about one lunch.
    (tone=quarrel) {event} came within one switch of open war. {actor} had every boat armed and waiting. {@heard}
    (tone=draw) They're still finding pieces from {event}. Neither side has a whole ship left.
    (tone=accord) It's a full merger, {event}. {actor} and {target} have already ordered the one sign.
    (tone=favor|offense) The way I heard {event}, it was {party} against {@dozens}, with one suit between them.
  rumor-false: |
    (clash) {actor} and {target} staged {event} for the insurance. They split it down the middle. {@heard}
    (clash, target.known) Somebody inside {target} sold the codes before {event}. Look for whoever has new teeth.
    (clash) Forget what the wire says about {event}. It was over a card game, {@some} years ago.
    (clash) There's a pilot with {actor} and a medic with {target} who used to be married. That's all {event} is.
    (clash, actor.known) {event} was cover. {actor is|are} looking for one particular crate, and it ticks.
    {loser} threw {event}. Had a bet on {winner} through a cousin. {@heard}
    {winner} knew how {event} would go. There's a thing in a tank over there that tells them.
    (clash) The wire had {event} written up the day before. I saw the proofs.
    (tone=gain, actor.known) {actor} found something in a derelict, and it talks. That's where {event} came from.
    (tone=gain, actor.known) {actor} paid for {event} out of the pension fund. {@heard}
    (tone=gain, actor.known) {event} is window dressing. {actor is|are} selling up and leaving the lane.
    (tone=gain, actor.known) Everybody who worked on {event} had to sign a paper and have a blood test. Why a blood test?
    (tone=setback, actor.known) {actor} arranged {event} on purpose. There's an audit coming, and now there's an excuse.
    (tone=setback, actor.known) {actor} renamed a ship without telling it. After that, {event} was only a matter of time.
    (tone=accord) There's a page of {event} that nobody's shown. It says who gets the lifeboats.
    (tone=accord) {target} only went along with {event} because {actor has|have} somebody's kid as a guest.
    (tone=favor|offense) One of {party} is a plant from the tax office. That's what {event} was about.
    (tone=other) They put out {event} to keep your mind off the reactor. Have you felt the deck lately? Warm.

gossip:
  whisper: |
    This won't be on the wire. {text}
    Turn your radio off. {text}
    Wait for the fans to kick in. All right. {text}
    It's not in any log. {text}
  idle-true: |
    {faction} still {faction:means|mean} to {faction.goal}. Quiet isn't the same as parked. {@heard}
    If you ever have room in the hold for {faction.want}, take it to {faction}. They'll meet you at the lock.
    You want {faction.ware}, you end up at {faction}. You can shop around first if you like walking.
    Don't wear a patch from {faction.foe} around {faction}. A friend of mine did, and took the ladder all at once.
    {faction} would burn a lot of fuel for {faction.friend}. {@heard}
    Everything {faction does|do} comes back to {faction.asset.the}. Pull that fuse and it all goes dark.
    Don't bother with the front desk at {faction}. It all goes up to {faction.leader} anyway.
    (faction.weak) {faction is|are} on reserve air. Get paid up front. {@heard}
    (faction.weak) I've seen lifeboats with more margin than {faction}.
    (faction.strong) There's more to {faction} than shows above the deck. I wouldn't pick that fight.
    (faction.strong) When {faction asks|ask} for a berth, somebody else gets moved. That's how big.
    (!faction.weak, !faction.strong) {faction is|are} doing all right. Not steak, but not paste. {@heard}
    {faction} can't change a filter without asking {faction.parent}. {@heard}
    Anything that matters to {faction} goes through {faction.seat}. Watch the traffic.
    Whatever you do at {faction.holding}, remember who holds the lease. It's {faction}.
    If you need a way in to {faction}, there's {faction.agent}. Be polite, and bring something.
    (faction.landless) {faction doesn't|don't} own a square meter of deck anywhere. It's all rented.
    Get {faction.leader} talking after second shift and it's always the same thing: how to {faction.goal}.
    (faction.weak) {faction is|are} one bad pump away from the auction. {@heard}
    (faction.weak) The pawnshop has a whole shelf from {faction} now.
    (faction.weak) If {faction offers|offer} you a long contract, ask who's going to be there to pay it.
    (faction.weak) Anybody who leaned on {faction} right now would go straight through. {@heard}
    (faction.strong) {faction has|have} spares for the spares. I've stacked them.
    (faction.strong) It'd take two or three outfits together to shift {faction}. {@heard}
    (!faction.weak, !faction.strong) {faction} won't fold and won't take over. You could do worse for a job.
    (!faction.weak, !faction.strong) {faction pays|pay} on the thirtieth day, never the twenty-ninth. That's about the size of that outfit.
    (!faction.weak) Don't believe anybody who says {faction is|are} going under. The lights are on and the bills get paid.
    (!faction.strong) {faction talks|talk} big on the radio, but couldn't run this lane. Not yet.
  idle-distorted: |
    It's {other} that really {other:wants|want} to {faction.goal}. {faction is|are} just towing it for them.
    If you ever have room in the hold for {faction.want}, take it to {other}. {faction} only {faction:pretends|pretend} to care.
    {faction has|have} ten times as much sunk in {faction.asset.the} as the books show. {@heard}
    (!faction.weak) {faction} paid one bill late, and you know what that means. Gone by {next-month}.
    (!faction.strong) {faction} could buy {other} out of petty cash. The shabbiness is for the tax office.
    (faction.weak) {faction is|are} down to one person doing different voices on the radio.
    (faction.strong) {faction owns|own} every ship on the lane, through cousins. Yours too. {@heard}
    The real head office of {faction} isn't at {faction.seat}. That's a mail drop with a plant in it.
    {faction.leader} only signs things. {faction.agent} runs {faction}. {@heard}
    You think you get {faction.ware} from {faction}? That's {other}, with a new label.
    (faction.weak) {faction} already folded. It's just that nobody's told the night shift.
    (faction.weak) {faction} only {faction:looks|look} broke. It's all in an account under the cat's name. {@heard}
    (faction.strong) {faction is|are} all hull and no engine. One audit would do it.
    (!faction.weak) {faction} sold one old tug, so that's the whole fleet going. {@heard}
    (!faction.strong) {faction} hired three people last week. That's an army, if you count the ones they're hiding.
  idle-false: |
    {faction} and {other} have one bank account. The rest is theater. {@heard}
    {faction has|have} a ship parked out in the dark with the heaters on. Nobody's been told who it's for.
    {faction.leader} died {@few} years ago. It's recordings. Ask a question and count the delay.
    {faction.leader} has never been outside. Can't even look at a window.
    {faction.leader} and {other.leader} came out on the same prison transport. {@heard}
    There's a deck at {place} that isn't on the elevator. {faction has|have} the key.
    {faction is|are} putting something in the air to make people sign things. Haven't you felt agreeable?
    {faction} picked up a signal from outside the charts, and {faction:has|have} been answering it.
    {faction} added four seconds to the minute on every time clock {faction.they owns|own}. It adds up.
    {faction keeps|keep} a live cow. A whole one. {@heard}
    {faction has|have} been sold to somebody back home who thinks it's a shoe company.
    A ship docked for {faction} last week with the table laid and nobody aboard. They unloaded it anyway.
    {faction is|are} buying up every lifeboat on the lane. What do they know?
    The accounts of {faction} are done by a vending machine. It got ambitious. {@heard}
    {faction} struck water under {place} and capped it, to keep the price up.
    {other} lost a whole freighter to {faction} at cards, and they're both too ashamed to file it.
    {party is|are} on retainer to {faction}. Why else would the berth fee never go up?
    {faction has|have} a tracker on {party}. It's in something they'd never throw out.
    Everyone above foreman at {faction} has a ticket out, same date. {@heard}
    The founder of {faction} is in a freezer at {place}, and gets thawed for big votes.
    {faction has|have} a second set of everybody. That's how they cover nights.
    That knocking in the pipes at {place}? That's {faction}, talking to {other}.
    {faction} never had a charter. It's a menu, in a frame, hung too high to read.
    The protein bars from {faction} are fine. Just don't ask what happened to the last auditor.
