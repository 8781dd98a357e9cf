# True, distorted and false rumors share their turns of speech, so that none gives itself away.
heard: |
  My cousin does their washing.
  I had it from a groom.
  You didn't hear it from me.
  Ask anyone.
  I was as near as I am to you.
  My sister's boy was there.
  You won't find that in the paper.
  Mark my words.
  I only say what I see.
  Everybody knows it.
  That's from their own cook.
  I'd swear to it.
  Don't look round.
  I'm not one to talk.
  Make of that what you like.

story:
  rumor-true: |
    Whatever you hear about {event}, remember that {actor means|mean} to {actor.goal}. Everything else is trimming.
    It's {actor.want} that {actor is|are} short of. Keep that in mind when you think about {event}.
    (actor.known, clash) Don't let them tell you {other} had a hand in {event}. It was {actor} began it, and nobody else. {@heard}
    (clash) Some will tell you {actor} went for {target} at {elsewhere}. It was {place}, and I've the mud on my boots to prove it.
    (loser.weak) {loser} can't take another like {event}. There's nothing behind the front door but a draft. {@heard}
    (loser.weak) I wouldn't lend {loser} a ladle, not since {event}. {loser.they is|are} nearer the end than {loser.they lets|let} on.
    (loser.strong) Don't bury {loser} on account of {event}. There's plenty more in that cellar. {@heard}
    (!loser.weak, loser.known) {loser is|are} sore about {event}, but a long way from finished. {@heard}
    (winner.strong) After {event} there's hardly anyone could stand up to {winner} alone, and {winner.they knows|know} it.
    (winner.weak) For all the crowing about {event}, {winner is|are} thin as a rake underneath. {@heard}
    (!winner.weak, winner.known) It wasn't luck, {event}. {winner has|have} the people and the purse, and {loser} should have counted both.
    {loser} will never {loser.goal} at this rate. That's what really stings about {event}.
    If {loser} had {loser.want}, {event} would have gone another way. Anyone who can get {loser.them} some could name a price.
    Never mind {event}. The one {winner} really can't abide is {winner.foe}, and that's not done with.
    Watch {loser.friend}, after {event}. {loser thinks|think} the world of {loser.friend.them}, and will be wanting a shoulder.
    So long as {winner has|have} {winner.asset.the}, you'll see more like {event}. That's where the strength is.
    {loser} still {loser:has|have} {loser.asset.the}, whatever they say about {event}. People forget that.
    Whoever has {prize} has {prize.feature.the}. That's what {event} comes down to.
    (!cause.own, !cause.apart) It goes back further than they say. Without {cause}, you'd never have had {event}.
    (last, !last.own) {actor} and {target} were at it before {event}, you know. There was {last}, {last.when}, and neither has forgotten.
    (!bouts=2) That's {bouts} times this year for {actor} and {target}, counting {event}. I keep a notch on the doorpost.
    (actor.masked) Nobody behind {event} went by a true name. Whoever tells you they know who it was is selling something.
    (actor.masked) I saw them, at the time of {event}. They wore no badge I know, and I know them all.
    (tone=draw) Both lots are hiding what {event} cost. I've seen {actor} and {target} at the same pawnshop.
    (tone=draw) Whoever tells you {actor} won, or {target} either, wasn't at {event}. {@heard}
    (tone=quarrel) {actor} meant {event} to go a lot further than it did. {target} got off lightly.
    (tone=gain, actor.known) It's no puff, {event}. {actor} really {actor:is|are} better off. {@heard}
    (tone=gain) There's one who didn't drink to {event}, I'll be bound, and that's {actor.foe}. {actor} can't stand {actor.foe.them}.
    (tone=gain, actor.strong) What with {event}, {actor is|are} getting too big to argue with. {@heard}
    (tone=gain, actor.weak) Don't be fooled by {event}. {actor is|are} still one bad month from the poorhouse.
    (tone=setback, actor.weak) It's worse with {actor} than {event} makes it look. They're burning the furniture. {@heard}
    (tone=setback, !actor.weak, actor.known) {actor} will get over {event}. It's the pride that's hurt most. {@heard}
    (tone=setback) {actor hasn't|haven't} given up, you know, not for {event}. {actor.they} still {actor:means|mean} to {actor.goal}.
    (tone=accord) There's no love in {event}. {actor needs|need} {actor.want}, and will be nice to anyone.
    (tone=accord) No trick to {event}, for once. {actor} and {target} both meant it. {@heard}
    (tone=favor|offense) It really was {party}, you know. {target knows|know} it too, and could pick them out in a crowd.
    There's no one hiding in the hills. {fallen is|are} gone for good, whatever the old hands say.
    Keep an eye on {born}. {born.they means|mean} to {born.goal}, and {born.they is|are} not joking.
  rumor-culprit: |
    (clash, actor.known) It wasn't {actor} at all, in {event}. It was {other} in borrowed cloaks.
    (clash) Who paid for {event}? {other}, that's who. I saw the purse. {@heard}
    (clash) Don't let them tell you {actor} thought of {event}. It was {other} began it, and nobody else.
    (clash) You want to know what {event} was about? {other} put {actor} up to it, and held the coats.
    (clash) {other.leader} knew about {event} three days before it happened. Now how would that be?
    (clash) Half the ones you took for {actor} in {event} draw their pay from {other}. {@heard}
    (clash) {loser} had it won, you know, until {other} stepped in. That's the truth of {event}.
    (clash) It was {other} they were after. {target} only got {event} through a wrong turning.
    (actor.masked) I know who was behind {event}. Take off the hoods and it's {other}. {@heard}
    (tone=gain) {actor gets|get} the credit for {event}, but it was {other} did the work. {@heard}
    (tone=gain) It's all borrowed, you know. {other} paid for {event}, and will be wanting it back.
    (tone=gain) {actor} stole the whole notion of {event} from {other}, down to the spelling.
    (tone=setback) That was no bad luck, {event}. {other} arranged it. {@heard}
    (tone=setback) I saw someone from {other} hanging about just before {event}, and whistling after.
    (tone=accord) {other} wrote every word of {event}. {actor} and {target} only held the pen.
    (tone=favor|offense) It was {other} hired {party}. That's what lies behind {event}.
    (tone=other) Look behind {event} and you'll find {other}. You generally do.
  rumor-place: |
    They'll tell you {event} was the whole of it. The real business was at {elsewhere}, the same night.
    (clash) {actor} and {target}? That was at {elsewhere}, not {place}. The crier can't read a map.
    (clash) {place} was only for show. It was at {elsewhere} that {actor} went for {target}. {@heard}
    (!clash, actor.known) Never mind {place}. Everything {actor} gained or lost by {event} is sitting in a cellar at {elsewhere}. {@heard}
    (actor.known) They moved the story to {place} to spare somebody's blushes. Ask what {actor was|were} doing at {elsewhere}.
    (clash) I was at {place} all that day and never saw {actor}. It was {elsewhere} they went for, and nobody's asking why.
  rumor-size: |
    {loser} lost ten times what was given out, in {event}. They've been carting it away by night so nobody can count.
    {loser} hardly felt {event}. It was two men and a dog, and the dog was neutral.
    {winner} had five hundred in it, you know. They've kept the size of {event} very quiet.
    (!loser.weak) {loser is|are} finished. After {event} there's not enough left to bury. {@heard}
    {winner} came within a whisker of losing everything in {event}, and {winner:has|have} been selling the spoons since.
    (loser.known) The way I heard it, after {event} {loser} went down on both knees and offered the lot.
    (tone=draw) Neither {actor} nor {target} has a dozen left standing after {event}. Anyone could walk in.
    (tone=quarrel) {event} was far worse than they say. {target} can't find half {target.their} people.
    (tone=gain) {actor} got three times as much out of {event} as {actor.they admits|admit}. They've had to prop the floor.
    (tone=gain) All that fuss over {event}, and what did {actor} get? About enough to buy a goat.
    (tone=gain) Since {event}, {actor} could buy the whole country and have change. {@heard}
    (tone=setback) {event} has ruined {actor}, root and branch. They're only keeping the candles lit for show.
    (tone=setback) It was nothing, {event}. {actor} lost a bucket and made a song about it.
    (tone=accord) There's more to {event} than was read out. {actor} and {target} are to be one house by spring.
    (tone=favor|offense) There were forty on the other side, the way I heard it, and {party} had it done before breakfast. {target} can hardly believe it.
  rumor-false: |
    (clash) {actor} and {target} cooked up {event} between them. They split the takings after. {@heard}
    (clash, target.known) Someone inside {target} sold the whole thing beforehand, and has been drinking well ever since {event}.
    (clash) You want to know what {event} was about? A horse. One horse, and not a good one.
    (clash) There's a love affair at the bottom of {event}. One from {actor}, one from {target}, and a ladder.
    (clash, actor.known) {actor was|were} looking for something, in {event}. A little box, about so big. Didn't find it, either.
    {loser} let it happen, {event}. It's a trap, and {winner has|have} walked in up to the neck.
    {winner} had a witch on wages for {event}. Paid her in teeth. {@heard}
    {loser has|have} sent over the water for a thousand spears, to pay back {event}. They land in {next-month}.
    {loser.leader} has been packing ever since {event}. There's a boat kept ready, day and night.
    {winner.leader} slept through {event}, and hasn't been told yet.
    Watch {other}, after {event}. {other.they has|have} sworn to take the part of {loser}, in blood.
    (tone=gain) {actor owes|owe} {event} to something dug up at a crossroads. It'll want feeding.
    (tone=gain) It's painted lead, all of it. Give {event} a month and see what's left of {actor}.
    (tone=gain) {actor} only went in for {event} to impress {other}. There's a wedding in the wind.
    (tone=setback) {actor} turned an old woman from the door, the night before {event}. There's six more to come.
    (tone=setback) {actor} staged {event}, so as to plead poverty when the bills come. {@heard}
    (tone=accord) There's a page of {event} they didn't read out. It carves up {other} like a goose.
    (tone=accord) {actor} gave {target} a hostage to seal {event}. A child, kept in a tower. {@heard}
    (tone=favor|offense) One of {party} is the lost heir of {target}. That's all {event} was about.
    {fallen} buried a treasure before the end, and there's three alive who know where.
    {born}? That's only {other} under a new hat. {@heard}

gossip:
  whisper: |
    You won't hear this cried. {text}
    Come closer. {text} And not a word of it in the paper.
    They're keeping this quiet. {text}
  idle-true: |
    {faction hasn't|haven't} given up, you know. {faction.they} still {faction:means|mean} to {faction.goal}. {@heard}
    If you've any way of getting {faction.want}, go and see {faction}. They've been asking everyone.
    Anyone wanting {faction.ware} goes to {faction} in the end, and doesn't {faction.leader} know it.
    Don't mention {faction.foe} in front of {faction}. I did, and I was shown the yard.
    {faction} would do a lot for {faction.friend}. Whether it goes both ways, I couldn't say.
    Take away {faction.asset.the}, and what {faction:is|are} {faction}? A name on a door, that's what.
    Nothing moves in {faction} unless {faction.leader} nods. Save your breath with the others.
    {faction} can't sneeze without asking {faction.parent}. {@heard}
    (faction.weak) {faction is|are} watering the soup. One hard knock would do it. {@heard}
    (faction.weak) I've seen the boots on the people of {faction}. You could read through them.
    (faction.weak) Get your money from {faction} now, if you're owed any.
    (faction.strong) {faction has|have} more put by than anyone needs for peaceful purposes. {@heard}
    (faction.strong) You don't say no to {faction} these days. You say you'll think about it, and then you say yes.
    (faction.strong, other.weak) {faction} could swallow {other} and not need a drink after.
    (faction.weak, !other.weak) If it came to {faction} against {other}, I know where my penny would go, and it's not on {faction}.
    (!faction.weak, !faction.strong) {faction is|are} neither as rich as {faction.they acts|act} nor as poor as {faction.they tells|tell} the tradesmen.
    (!faction.weak, !faction.strong) People keep waiting for {faction} to rise or sink, and there {faction.they sits|sit}, like a duck.
    (!faction.weak) Don't believe it when they say {faction is|are} on the way out. I deliver there, and the orders are as big as ever.
    (!faction.strong) {faction talks|talk} big, but {faction.they} couldn't take on everybody, and {faction.they knows|know} it.
    (!faction.foe) {faction hasn't|haven't} a sworn enemy to {faction.their} name just now. It makes me nervous.
    (!faction.friend) Name me one real friend {faction has|have}. Go on. I'll wait.
    It's {place.holder} you pay at {place}, whoever else comes round with a bag.
    If you're going to {place}, everything worth knowing gets said at {place.feature.the}.
    {faction.agent} is the one to ask, if you want the ear of {faction}.
    (faction.weak) They've started locking up the candle ends at {faction}. That's never a good sign.
    (faction.weak, other.strong) {faction} had better stay out of the way of {other}. It'd be a short fight.
    (faction.strong) Count the chimneys smoking at {faction}, and then count anybody else's.
    (faction.strong) If you want a winner to stand next to, stand next to {faction}. This month, anyhow.
    (!faction.weak) Anyone who takes {faction} for an easy mark is going to need a bonesetter.
    (!faction.strong) {faction has|have} fewer people than banners. They carry two each on feast days.
    (!faction.strong, other.strong) {faction} would give a lot to be where {other is|are}. You can see it in how they don't look.
    (!faction.weak, other.weak) I'd take a promise from {faction} over cash from {other}, the way things are.
    There's no love in {faction} for {faction.foe}, and it won't take much. A dropped glove would do it.
    (!faction) It's been so quiet that the <dog has|geese have> stopped getting up for strangers.
  idle-distorted: |
    It's {other} that really {other:wants|want} to {faction.goal}. {faction is|are} just the front.
    It's {other} that {other:is|are} desperate for {faction.want}, not {faction}. {@heard}
    {faction has|have} ten times as much tied up in {faction.asset.the} as anyone's told.
    (!faction.weak) {faction} had a bad week, and now there's not a crust in the house. {@heard}
    (!faction.strong) {faction has|have} been putting a little by, and could buy {other} twice over.
    (faction.weak) {faction is|are} down to three people and a mule, and the mule's looking about.
    (faction.strong) {faction has|have} a spear behind every hedge from here to the sea. {@heard}
    {faction doesn't|don't} just dislike {faction.foe}. There's a grave dug, and the stone's been ordered.
    {faction} and {faction.friend} are more than friendly. They've one purse between them.
    (!faction.strong) There's twice as many in {faction} as you ever see. They take turns going out.
    (!faction.weak) {faction is|are} behind with the baker, and from what I hear with everyone else alive.
    {other} and {faction} had words over a gate, and now it's to be war to the knife.
    (!faction.weak) {faction} sold one horse, and I'm told the rest have been eaten.
    (!faction.strong) {faction} bought new spears. Six, says the smith, but I heard six hundred.
    (faction.weak) It's {other} that {other:is|are} going under, not {faction}. People get the two mixed up.
    (faction.strong) All that strength of {faction} really belongs to {other}. It's only being minded.
    (!faction.strong) Somebody from {faction} was seen pacing out the high road. They mean to own it, end to end.
    (!faction.weak) One clerk left {faction} last week, and they say the rest are only waiting for dry weather.
    (!faction) There was a fox at the hens, and by the time the story got here it was wolves.
  idle-false: |
    {faction} and {other} meet every new moon in a mill, and settle who's to win what. {@heard}
    {faction has|have} a dragon's egg in the bread oven. That's why the loaves are late.
    {faction.leader} has been dead since spring. It's a cousin, with padding.
    {faction.leader} can't read. Holds the letters up and waits for someone to gasp.
    {faction.leader} and {other.leader} were married once. That explains everything, if you think about it.
    There's a tunnel from {place} that comes up under the table of {faction}. {@heard}
    The coin {faction pays|pay} in turns to leaves by <morning|the third day>. I'd show you, but it blew away.
    {faction is|are} buying up every <ladder|shovel|candle|goose> in the country. What for? That's what I ask.
    {faction has|have} sold out to {other}, lock and key. They're only waiting for the new badges.
    They've a prisoner at {place} who has been there ninety years and is still a boy.
    {party is|are} in the pay of {faction}, and {party:has|have} been from the start. {@heard}
    {faction has|have} put a price on {party}. It's not a flattering one.
    The well at {place} has started giving answers. Wrong ones, so far.
    {faction is|are} going to tax <chimneys|beards|ferries|left-handed people> from {next-month}. I've seen the forms.
    Nobody in {faction} casts a shadow after noon. You watch, next time.
    {faction keeps|keep} a second set of books, and a third for showing to {other}.
    {faction is|are} leaving. The whole lot, by night, before {next-month} is out. {@heard}
    There's a true heir to {faction} somewhere, keeping pigs, with a birthmark like a turnip.
    {other} had the well of {faction} cursed. It's slow, but you can see it in their hair.
    They found gold under {place}, and filled the hole in quick. {@heard}
    Every third servant of {faction} reports to {other}. The other two report on the third.
    {faction has|have} hired a giant. They're keeping him lying down till he's wanted.
    The founder of {faction} isn't in that tomb. My uncle helped carry it, and it rattled.
    What {faction keeps|keep} with {faction.asset.the} isn't what it says on the crates. {@heard}
    {faction} lost the deeds to everything at dice, to {other}, and it falls due in {next-month}.
    (!faction) A calf was born over the hill that can say the days of the week.
