# A rumor is speech without quotation marks. No line is used twice in twelve issues.
gossip:
  teller: '{@folk}'
  speaker: '{folk}[, {place}]'
  headline: |
    * Talk of {faction}
    Overheard {place.at}
    (!place) What {folk} Heard
  # The GM's note on a rumor that is not true.
  unaided: '{others has|have} no part in it. {text}'
  no-more: 'All that is true: {text}.'

  # What is coming. A distorted rumor is one of these with the wrong {target} or {others}.
  plan: |
    (kind=attack|revenge, place.peopled) {actor} will hit {target} {due.roughly}. If you have anything {place.at}, get it out.
    (kind=attack|revenge) {actor.head has|have} already picked the day to hit {target}, and it's in {due.month}.
    (kind=attack|revenge) Stay away from {place} in {due.month}. {actor is|are} coming for {target}.
    (kind=attack|revenge) {actor.head is|are} only waiting for {due.month}. I wouldn't be standing near {target.head} when it comes.
    (kind=attack|revenge, actor.human) {actor has|have} had people {place.at}, counting the ways in. Somebody ought to tell {target.head}.
    (kind=revenge) {actor.head hasn't|haven't} forgiven {target}. There'll be an answer {due.roughly}, and it won't be in words.
    (kind=revenge) {actor.head has|have} sworn that {target.head} will pay, and I believe it. Keep away from {place}.
    (kind=attack, topic=conquer) {actor.head wants|want} {place}, and {target} can't hold out. I give it until {due.month}.
    (kind=attack, topic=destroy) {actor doesn't|don't} want terms from {target}. {actor.head wants|want} nothing left.
    (kind=attack, topic=subjugate) {actor.head has|have} already had the surrender drawn up for {target.head} to sign. It's dated {due.month}.
    (kind=pact, !actor.inhuman) {actor has|have} sent an envoy to {target}, quietly. They could be allies {due.roughly}.
    (kind=pact) {actor.head wants|want} {target} for an ally. If that comes off, {actor.foe} should worry.
    (kind=hold) They've got {person} {place.at}, and not under much of a guard.
    (kind=hold) {actor.head} would let {person} go, for a price. Nobody has dared to ask what it is.
    (kind=step|climax, target.human, actor.human, genre=space) {actor has|have} bought the door codes for {target.seat}. They're good until {due.month}, and {rival} doesn't know.
    (kind=step|climax, target.human, actor.human, !genre=space) One of {rival's} guards has been spending {actor's} money, and has asked for the night watch in {due.month}.
    (kind=step|climax, actor.human, goal.stage=early|half|late|last) {actor.leader} has staked everything on {goal.matter}. If it goes wrong in {due.month}, somebody else will be giving the orders.
    (kind=step|climax, actor.human, target.human) {actor.leader} made {target.leader} one last offer, and got it back torn in half. Wait for {due.month}.
    (kind=attack|revenge, place.peopled) There are families {place.at} who sleep with their boots on. They know that {actor is|are} coming.
    (kind=step|climax, actor.human, target) The lights burn all night {actor.seat.at} now. {rival} had better be ready by {due.month}.
    (kind=step|climax, actor.human) I've a cousin with {actor}, who's been told to make no plans for {due.month}, and to make a will.
    (kind=step|climax, target.human) {target.leader} won't sleep in the same bed twice, for fear of {actor}. There's worse coming {due.roughly}.
    (kind=step|climax, rising, !target.strong) Two of {rival's} own people have been to see {chief}, separately. Each thinks that he's the only one.
    (kind=step|climax, actor.inhuman, place.peopled, genre=fantasy|gothic) The dogs {place.at} won't go out after dark. {actor} will be there {due.roughly}.
    (kind=step|climax, actor.human, target, goal.stage=early|half|late|last) {chief has|have} somebody inside {target}. {rival has|have} questioned everyone twice, and still can't find out who.
    (kind=step|climax, target.human, goal.stage=early|half|late|last) {target.leader} is hiring guards at three times the going rate, and only until {due.month}. That tells you when {actor is|are} coming.
    (kind=step|climax, actor.human, goal.stage=early|half|late|last) Somebody from {actor} has been buying drinks for strangers, and asking who wants a night's work in {due.month}. {rival} ought to be told.
    (kind=step|goal) {chief} will try to {aim} {due.roughly}. I had it from someone who was in the room.
    (kind=climax, target, place.peopled, !own) People who know are leaving {place}. They want to be gone before {actor moves|move}.
    (goal.stage=early|half|late|last, !actor.inhuman) Ask who's paying for {goal.matter}. It's {others}, and that debt will be called in.
    (goal.stage=early|half|late|last, !actor.inhuman, !goal.kind=win) {chief has|have} a silent partner in {goal.matter}, and it's {others.head}. You'll see in {due.month}.
    (goal, !actor.inhuman) {others.leader} came to {actor.seat} by the back door, twice in one week. I'd like to know what {chief} promised.
    (goal, target) When {actor goes|go} for {target}, {others} will come in from the other side. {rival has|have} no idea.
    (goal, target) {chief} and {others.head} have an understanding. They've already divided up what {target has|have}.
    (goal, target, !actor.inhuman, !actor.nature=police) {others is|are} lending {@its others} {others.force} to {actor}. That's bad news for {target}.
    (goal, target, !actor.inhuman) {others.leader} smiles at {rival}, and then tells {chief} every word. It's been going on for months.
    (goal.stage=early|half|late|last, !actor.inhuman, !goal.kind=win) You think {goal.matter} was {chief's} idea? {others.head is|are} behind it, and not out of kindness.
    (goal, !actor.inhuman) Three locked boxes have gone from {others.seat} to {actor.seat}, all by night. {others is|are} backing {chief}, whatever anyone says.
    (goal.stage=half|late|last, !actor.inhuman) {chief} couldn't have got this far alone. Look for {others.head} behind {chief.him}, with an open purse.
    (goal, !actor.inhuman) {actor.leader's} new favorite used to work for {others}, and still does. Every plan is passed on before it's an hour old.
    (goal, actor.inhuman) {others has|have} made a bargain with {actor}, to be spared when {target falls|fall}.
    (kind=hold) It was {others} who handed {person} to {actor}, and there's another name on the list.

  idle-true: |
    (faction.weak, !beaten) {faction is|are} weaker than anyone admits. One more blow would do it, and {faction.foe knows|know} that.
    (faction.strong, !beaten, !faction.nature=movement|police, !faction.inhuman) {faction has|have} been buying up bandages, far more than anyone needs in peacetime. {faction.foe} should be asking why.
    Touch {faction}, and you'll have {faction.friend} to deal with. {faction.foe is|are} about to find that out.
    (faction.weak, faction.human, !beaten) {faction is|are} behind with everyone's pay. If {faction.foe} made an offer, half of them would take it.
    (faction.human, faction.foe.human, genre=fantasy|gothic) {faction.leader} won't eat anything now until somebody else has tasted it. That's {faction.foe.leader's} doing.
    (faction.human, faction.foe.human, genre=space|modern) {faction.leader} has every room swept for microphones now, twice a day. That's {faction.foe.leader's} doing.
    (faction.human, faction.friend.human) If you want to get at {faction.leader}, go through {faction.friend.leader}. They tell each other everything.
  idle-false: |
    (faction.human) They carried something out of {faction.seat} at night, under a sheet. Nobody has seen {faction.agent} since.
    (faction.human, !faction.nature=cult|police) {faction.leader} has sent {faction.leader.his} family away from {faction.seat}. What does {faction.leader.he} know about {faction.foe} that we don't?
    (faction.human, !faction.foe.inhuman, !beaten) I saw {faction.leader} leave by the back way with a messenger from {faction.foe}. They shook hands.
    (faction.nature=creature, genre=fantasy|gothic) Somebody {other.seat.at} has been leaving offerings for {faction}. They're being taken.
    (!faction.inhuman) {faction.head has|have} made a secret pact with {other}. {faction.foe} will be the first to find out.
    (!faction.inhuman, !faction.foe.nature=police) {faction.leader} and {other.leader} met {other.seat.at}, by night. They've already agreed who gets {faction.foe.seat}.
    (faction.human, faction.goal.named) {faction.leader} is dying. The doctor comes at night, and {faction is|are} already choosing a successor.
    (faction.human) {faction.leader} hasn't given an order in weeks. Somebody from {other} is giving them.
    (faction.human) {faction.agent} is selling secrets to {faction.foe}, and will run when {faction.leader} finds out.
    (faction.human) There's a price on {faction.leader}, and {other has|have} put up the money. It's to be done {faction.seat.at}.
    (faction.human, !other.nature=police, !faction.nature=police) {faction is|are} out of money. {other holds|hold} the debt, and {other:is|are} about to call it in.
    (faction.human) Three of {faction.leader's} own people have been meeting without {faction.leader.him}. They've already picked who comes next.
    (faction.goal.stage=early|half|late|last, !other.nature=police) {faction.goal.matter} is only a blind. What {faction.head} really {faction.head:wants|want} is {other.seat}.
    (!faction.foe.inhuman) {faction.foe has|have} found a way into {faction.seat} that {faction doesn't|don't} know about.
    (faction.human) They found a body {place.at}, walled up, with a ring on it that {other.leader} would know. {faction.leader} has had it walled up again.
    (!other.nature=police, !faction.nature=police) {faction is|are} quietly moving everything of value out of {faction.seat}. You don't do that if you mean to stay.
    (!faction.inhuman, !faction.foe.inhuman) {faction.leader} and {faction.foe.leader} only pretend to hate each other. They're in it together, and it's {other} who'll pay.
    (faction.human, !faction.foe.inhuman) {faction.foe.leader} knows something about {faction.leader} from the old days, and is only waiting for the worst moment to tell it.
    (faction.human) {faction has|have} a list of names, and {party is|are} on it.
    {other.leader} is letting {faction} and {faction.foe} wear each other out. Then {other.leader.he} will step in and take the lot.
    (faction.human) {faction.leader} is hiding somebody {faction.seat.at}, and {other} would do anything to get at them.
    (faction.human) Somebody tried to kill {faction.leader}, and it's been hushed up. The trail leads to {other}.
    (faction.human, !faction.weak) {other has|have} a spy {faction.seat.at}, close enough to read {faction.leader's} private messages.
    (!faction.inhuman) Something was brought to {place} by night, under guard. {faction doesn't|don't} want {other} to know what it is.
    (!faction.inhuman) {other has|have} been paying for a plan of {place}, with every door marked. Somebody ought to tell {faction.head}.
    (!faction.inhuman) A messenger from {other} went into {place} a week ago, and has never come out. {faction says|say} that he never arrived.
    (!faction.inhuman) {faction owes|owe} {other} a favor from long ago, and it's about to be called in. It's nothing that can be paid in money.
    (!faction.inhuman) There's a paper that proves {faction has|have} no right to {place}. {other} would give a great deal to find it.
    (!faction.inhuman) {faction} and {other} have been meeting in secret, for all that they pretend to be strangers. {party} would do well to ask why.
    (!faction.inhuman) Somebody is being kept locked up {place.at}. {faction feeds|feed} him well enough, and {other thinks|think} that he's dead.
    (!faction.inhuman) {faction has|have} been asking where {party sleeps|sleep}, and offering money for the answer.
    (!faction.inhuman) One of {other's} people ran off to {faction} last month, with something that wasn't his. {other.head wants|want} both back.
    (!faction.inhuman) That last death {place.at} was no accident. He'd found something out about {faction}, and was on his way to {other}.
    (!faction.inhuman) {faction has|have} been burning papers, three nights running. {other} must be getting close to something.
    (!faction.inhuman) {faction} didn't come by {place} honestly, and there's one person still alive who saw it. {other is|are} looking for her.
    (!faction.inhuman) {other has|have} offered to buy {place} outright, and {faction hasn't|haven't} said no. Nobody there has been told.
    (!faction.inhuman) There are strangers {place.at} who have no trade and never run short of money. They write to {other} every week.
    (!faction.inhuman) {faction has|have} lost something, and won't say what. Every traveler who leaves {place} is being searched.
    (!faction.inhuman) Half of what {faction claims|claim} to have put by is gone. It went to {other}, a little at a time.

# Talk of a great event of this issue. {other} had no part in it.
story:
  rumor-true: |
    (kept, former.human, !goal.sort=demolish) {former} left people behind {prize.at}, and they're only waiting for the word.
    (loser.weak) {loser} won't survive another defeat, and {winner.head knows|know} it.
  rumor-culprit: |
    {taker} never took {prize} unaided. {other} opened the way, and will want paying.
    (goal.stage=achieved) So {chief} managed to {goal}. Well, {other has|have} proof of how it was really done, and {other:is|are} only waiting to use it.
  rumor-size: |
    (!person, !loser.weak, !loser.nature=police, winner.ways=arms|crime|beast) {loser} lost far more to {winner} than has been let out. There's nothing left to defend {loser.seat}.
    (!person, !winner.weak, winner.ways=arms|crime|beast) Beating {loser} cost {winner} nearly everything. Anyone could walk into {winner.seat} now.
  rumor-false: |
    (former.human) It was somebody close to {former.leader} who gave away {prize}, for money, and who has more to sell.
    (!person, !goal.kind=other, winner.ways=arms|crime, !loser.nature=police) {loser} lost to {winner} on purpose. It's a trap, and it hasn't closed yet.
    (goal.stage=achieved, actor.human) {actor.leader} has won, all right, but promised somebody a great deal for it, and can't pay.
