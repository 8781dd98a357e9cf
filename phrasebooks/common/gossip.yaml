# A rumor is speech without quotation marks. No line is used twice in twelve issues.
gossip:
  teller: '{@folk}'
  speaker: '{folk}[, {place}]'
  headline: |
    * Talk of {faction}
    Overheard at {place}
    (!place) What {folk} Heard
  # The GM's note on a rumor that is not true.
  unaided: '{others has|have} no part in it. {text}'
  no-more: 'All that is true: {text}.'

  # What is coming. A distorted rumor is one of these with the wrong {target} or {others}.
  plan: |
    (kind=attack|revenge) {actor} will hit {target} {due.roughly}. If you have anything at {place}, get it out.
    (kind=attack|revenge) {actor.head has|have} already picked the day to hit {target}, and it's in {due.month}.
    (kind=attack|revenge) Stay away from {place} in {due.month}. {actor is|are} coming for {target}.
    (kind=attack|revenge) {actor.head is|are} only waiting for {due.month}. I wouldn't be standing near {target.head} when it comes.
    (kind=attack|revenge, actor.human) {actor has|have} had people at {place}, counting the ways in. Somebody ought to tell {target.head}.
    (kind=revenge) {actor.head hasn't|haven't} forgiven {target}. There'll be an answer {due.roughly}, and it won't be in words.
    (kind=revenge) Did you think {actor} would let it go? {target} will pay[ at {place}], and soon.
    (kind=attack, topic=conquer) {actor.head wants|want} {place}, and {target} can't hold out. I give it until {due.month}.
    (kind=attack, topic=destroy) {actor doesn't|don't} want terms from {target}. {actor.head wants|want} nothing left.
    (kind=attack, topic=subjugate) {actor.head means|mean} to have {target} taking orders {due.roughly}.
    (kind=pact, !actor.inhuman) {actor has|have} sent to {target}, quietly. They could have an agreement {due.roughly}.
    (kind=pact) {actor.head wants|want} {target} for an ally. If that comes off, {actor.foe} should worry.
    (kind=hold) They've got {person} at {place}, and not under much of a guard.
    (kind=hold) {actor.head} would let {person} go, for a price. Nobody has dared to ask what it is.
    (kind=step|climax) {goal.champion means|mean} to {goal}, and won't wait past {due.month} to move. I'd choose a side before then.
    (kind=step|climax, !goal.sort) Keep away from {site} in {due.month}. {actor is|are} coming, and {target} won't run.
    (kind=step|climax, !target.inhuman) If {target.head} knew what {actor has|have} ready for {due.month}, there'd be no sleep at {target.seat}.
    (kind=step|climax, actor.human) {actor.leader} swore to {goal}, or be ruined trying. We'll see which in {due.month}.
    (kind=step|climax, actor.human, target, !own) Somebody from {actor} has been taking a great interest in {place.feature.the} at {place}. It'll be in {due.month}, whatever it is.
    (kind=step|climax, actor.human, target.human) {actor.leader} made {target.leader} one last offer, and got it back torn in half. Wait for {due.month}.
    (kind=step|climax, !target, !actor.foe.inhuman) {actor.foe.head} will never let {actor} {goal}. Somebody is going to get hurt in {due.month}.
    (kind=attack|revenge, place.peopled) There are families at {place} who sleep with their boots on. They know that {actor is|are} coming.
    (kind=step|climax, actor.human, target) The lights burn all night at {actor.seat} now. {target.head} had better be ready by {due.month}.
    (kind=step|climax, actor.human) I've a cousin with {actor}, who's been told to make no plans for {due.month}. They really do mean to {goal}.
    (kind=step|climax, target.human) {target.leader} hasn't slept in the same bed twice since {actor} set out to {goal}. There's worse coming {due.roughly}.
    (kind=step|climax, rising, !target.strong) They're taking bets on whether {actor} can {goal}. You can't get anyone to back {target} any more.
    (kind=step|climax, actor.inhuman, place.peopled) The dogs at {place} won't go out after dark. {actor} will be there {due.roughly}.
    (kind=step, rising, actor.human, !goal.kind=win) People laughed when {actor} set out to {goal}. Have you heard anyone laugh lately?
    (kind=step|climax, !target, actor.human) {actor.leader} has staked everything on {goal.doing}. If it goes wrong in {due.month}, somebody else will be giving the orders.
    (kind=step|goal) {actor.head} will try to {aim} {due.roughly}. I had it from someone who was in the room.
    (kind=climax) It's all ready. {actor} will {goal} {due.roughly}, unless somebody does something.
    (kind=climax, target, place.peopled) People who know are leaving {place}. They want to be gone before {actor moves|move}.
    (goal, !actor.inhuman) {actor} will never {goal} without help, and the help is coming from {others}. You'll see in {due.month}.
    (goal, !actor.inhuman) Ask who's paying for {actor} to {goal}. It's {others}, and that debt will be called in.
    (goal) {others has|have} promised to help {actor} {goal}. I'd like to know what was promised back.
    (goal, !goal.sort) When {actor moves|move} against {target}, {others} will come in from the other side.
    (goal, target) {actor.head} and {others.head} have an understanding. They've already divided up what {target has|have}.
    (goal, !actor.inhuman) {others is|are} lending {@its others} {others.force} to {actor}. That's bad news for {target}.
    (goal, !actor.inhuman) {others} and {actor} are in it together, and {target.head} still {target.head:hasn't|haven't} noticed.
    (goal, !actor.inhuman) It's {others} who'll gain if {actor manages|manage} to {goal}. Who do you think had the idea?
    (goal, !goal.stage=fresh) {actor} will move to {goal} in {due.month}, and {others} will be helping.
    (goal, actor.inhuman) {others has|have} made a bargain with {actor}, to be spared when {target falls|fall}.
    (kind=hold) It was {others} who handed {person} to {actor}, and there's another name on the list.

  idle-true: |
    (faction.weak) {faction is|are} weaker than anyone admits. One more blow would do it, and {faction.foe knows|know} that.
    (faction.weak) I wouldn't lend {faction} anything that you want to see again.
    (faction.strong) Nobody can stand up to {faction} alone now. The others will have to join forces, or give in one by one.
    {faction} won't move without a nod from {faction.parent}. If you want something done, go to the top.
    Touch {faction}, and you'll have {faction.friend} to deal with. {faction.foe is|are} about to find that out.
  idle-false: |
    (faction.human) They carried something out of {faction.seat} at night, under a sheet. Nobody has seen {faction.agent} since.
    (faction.human) {faction.leader} has sent the family away from {faction.seat}. What does {faction.leader} know about {faction.foe} that we don't?
    (faction.human, !faction.foe.inhuman) I saw {faction.leader} leave by the back way with a messenger from {faction.foe}. They shook hands.
    (faction.inhuman) Somebody at {other.seat} has been leaving offerings for {faction}. They're being taken.
    {faction.head has|have} made a secret pact with {other}. {faction.foe} will be the first to find out.
    (!faction.inhuman) {faction.head} and {other.head} met at {other.seat}, by night. They've already agreed who gets {faction.foe.seat}.
    (faction.human) {faction.leader} is dying. That's why there's such a hurry to {faction.goal}.
    (faction.human) {faction.leader} hasn't given an order in weeks. Somebody from {other} is giving them.
    (faction.human) {faction.agent} is selling secrets to {faction.foe}, and will run when {faction.leader} finds out.
    (faction.human) There's a price on {faction.leader}, and {other has|have} put up the money. It's to be done at {faction.seat}.
    (faction.human) {faction is|are} out of money. {other holds|hold} the debt, and {other:is|are} about to call it in.
    (faction.human) There are people in {faction} who want {faction.leader} out. They're only waiting for the next mistake.
    {faction.goal.champion doesn't|don't} really mean to {faction.goal}. That's to keep eyes off {other.seat}.
    {other has|have} found a way into {faction.seat} that {faction doesn't|don't} know about.
    There's something hidden at {place} that {other.head} would kill for, and {faction doesn't|don't} know it's there.
    {faction is|are} getting ready to abandon {faction.seat}. {other has|have} already been told to move in.
    {faction.head} and {faction.foe.head} settled it between them long ago. The quarrel is for show, and {other} will be the one to pay.
    (faction.human, !faction.foe.inhuman) {faction.leader} has offered to sell out to {faction.foe}, in return for safe passage.
    (faction.human) {faction has|have} a list of names, and {party is|are} on it.
    {other is|are} only waiting for {faction.goal.champion} to {faction.goal}. Then {other.head} will step in and take the lot.
    (faction.human) {faction.leader} is hiding somebody at {faction.seat}, and {other} would do anything to get at them.
    (faction.human) Somebody tried to kill {faction.leader}, and it's been hushed up. The trail leads to {other}.
    (faction.human, !faction.weak) {other has|have} a spy at {faction.seat}, close enough to read {faction.leader's} private messages.

# Talk of a great event of this issue. {other} had no part in it.
story:
  rumor-true: |
    (kept, former.human) {former} left people behind at {prize}, and they're only waiting for the word.
    (loser.weak) {loser} won't survive another like that, and {winner.head knows|know} it.
  rumor-culprit: |
    {taker} never took {prize} unaided. {other} opened the way, and will want paying.
    {winner} beat {loser}, yes. But {other} planned it, and {other.head isn't|aren't} finished.
    (goal.stage=achieved) {actor has|have} the credit, but it was {other} that did the work. The bill hasn't come yet.
    It was {other} that told {winner} where {loser} would be. Somebody will tell {loser.head} before long.
  rumor-size: |
    (!loser.weak) {loser} lost far more to {winner} than has been let out. There's nothing left to defend {loser.seat}.
    (!winner.weak) Beating {loser} cost {winner} nearly everything. Anyone could walk into {winner.seat} now.
  rumor-false: |
    (former.human) {prize} wasn't taken. It was sold, by somebody close to {former.leader} who has more to sell.
    {loser} lost to {winner} on purpose. It's a trap, and it hasn't closed yet.
    (goal.stage=achieved, actor.human) {actor.leader} promised somebody a great deal for that victory, and can't pay.
