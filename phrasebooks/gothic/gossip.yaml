# True, distorted and false rumors share their turns of speech, so that none gives itself away.
heard: |
  My sister does their grates.
  I had it from the nurse.
  I say nothing, mind.
  The walls are very thin there.
  It was on the blotter.
  Cook told me, and she's chapel.
  I only went in to see to the fire.
  The doctor's boy let it out.
  You never had it from me.
  I wish I didn't know it.
  Ask the coalman.
  One can't help hearing, on the stairs.
  Don't look round.
  It's all over the laundry.
story:
  rumor-true: |
    You needn't look far for the meaning of {event}. {actor means|mean} to {actor.goal}, and never {actor:thinks|think} of anything else.
    It's {actor.want} that {actor} can't get. I'd bear that in mind, when you read about {event}.
    (actor.known) {actor} won't stop at {event}. Not while there's still the wish to {actor.goal}. {@heard}
    (actor.known, clash) Some say {other} began {event}. It was {actor}, and nobody else. {@heard}
    (clash) They'll tell you {event} was at {elsewhere}. It was {place}. I had to walk home through it.
    (clash, target.known) What with {event}, {target has|have} had no time to {target.goal}. But it's not given up. {@heard}
    (loser.weak) {loser} won't stand another thing like {event}. They're keeping one room lit, for the street. {@heard}
    (loser.weak) Since {event} I've asked {loser} for cash. There's very little left behind that door.
    (loser.strong) Don't order your black for {loser}. It'd take a good many like {event} to get down to the bone.
    (!loser.weak) {loser is|are} not so poorly as you'd think, after {event}. The trays come down empty. {@heard}
    (winner.strong) {winner} could do worse than {event} any night of the week. That was with gloves on.
    (winner.weak) {winner} did well out of {event}, but there's not much behind it. I've seen the larder.
    (loser.known) {loser was|were} short of {loser.want} before {event}, and it's no better now. Anyone who had some could name a price.
    (loser.known) For all the talk about {event}, {loser} still {loser:has|have} {loser.asset.the}. That's what I'd watch.
    (winner.known) People forget, when they talk of {event}, that {winner has|have} {winner.asset.the} to fall back on.
    (winner.known) After {event}, it's {winner.foe} who should be sleeping in the back room. {winner} can't abide {winner.foe.them}.
    (loser.known) If {loser goes|go} to anyone about {event}, it'll be {loser.friend}. There's a fondness there. {@heard}
    (actor.known) Nothing like {event} gets laid at the door of {actor} without {actor.leader} having to answer for it. That's who you'd want to see.
    (actor.known) When you think about {event}, remember that {actor answers|answer} to {actor.parent}. {@heard}
    (clash) There's more behind {event} than was printed. It goes back to {cause}. {@heard}
    (clash) Before {event} there was {last}, you know, and neither of them has forgotten.
    (bouts) I make it {bouts} times this year for {actor} and {target}, counting {event}. I keep it on the back of the door.
    (streak) That's {streak} running that {winner has|have} had off {loser}, with {event}. It's getting to be a habit.
    (tone=gain, actor.strong) {actor} had no need of {event}. There was more there already than anyone wants for a decent purpose.
    (tone=gain, actor.weak) Don't be taken in by {event}. {actor is|are} still very low. It's only rouge.
    (tone=gain, actor.known) I shouldn't mention {event} to {actor.foe}. There's no love for {actor} on that side, nor on the other.
    (tone=gain, actor.known) {event} is all very well, but it hasn't got {actor} {actor.want}, and that's what the lamp's left burning for.
    (tone=setback, actor.weak) {actor} couldn't spare what went in {event}. They're down to the kitchen candles. {@heard}
    (tone=setback, !actor.weak) {actor} will get over {event}. That sort always sits up again. {@heard}
    (tone=accord) It's quite true about {event}. {actor} and {target} both had their eyes open. {@heard}
    (tone=favor) {target knows|know} very well whom to thank for {event}. It's been written down.
    (tone=offense) {target hasn't|haven't} overlooked {event}, however civil it all seems. {@heard}
    (actor.known) If you want to understand {event}, go and stand outside {actor.seat}. That's where {actor settles|settle} things.
  rumor-culprit: |
    (clash, actor.known) That was never {actor}, in {event}. It was {other}, in hired coats. {@heard}
    (clash) Some say {actor} began {event}. It was {other}, and nobody else. {@heard}
    (clash) You needn't look far for the meaning of {event}. {other} paid for it, in an envelope, under a hassock.
    (clash) {other.leader} sent condolences on {event}, and they came by the post before. Now how was that?
    (clash) There was a carriage waiting at the corner all through {event}, with the blinds down. It belonged to {other}.
    (clash) {actor} only did as {actor.they was|were} told, in {event}. {other has|have} some letters. {@heard}
    (clash) I did the washing for {other} the morning after {event}. I'll say no more than cold water and salt.
    (clash) {target is|are} blaming the wrong people for {event}. Ask who it was that {other} had to supper.
    (tone=gain, actor.known) It's {other} who'll have the good of {event}. {actor is|are} only the name on the door.
    (tone=gain, actor.known) {actor} never managed {event} alone. {other} came in by the back, and will want paying. {@heard}
    (tone=setback) There was no mischance about {event}. {other} had been seen to oil a hinge. {@heard}
    (tone=setback) {other} brought about {event}, a little at a time, in the tea as you might say.
    (tone=accord) It was {other} who arranged {event}, and has kept a copy of everything.
    (!clash) You'll find {other} at the bottom of {event}, if you care to drag for it.
    (tone=favor|offense) {party} had orders from {other}, in {event}. I saw the note go in.
  rumor-place: |
    They'll tell you {event} was at {place}. It was {elsewhere}. I had to walk home through it.
    (clash) {place} was only where it was found. It was at {elsewhere} that {actor} went for {target}. {@heard}
    (clash) If you want to see the marks of {event}, go to {elsewhere}. They've put a carpet over them.
    (actor.known) The paper put {place} to spare a family's feelings. Ask what {actor was|were} doing at {elsewhere}.
    The real business of {event} was done at {elsewhere}, the same night, with the lamps hooded.
    Why was {elsewhere} scrubbed from end to end the morning after {event}, if it all happened at {place}?
  rumor-size: |
    {loser} lost far more by {event} than was given out. The vans have been going all night, with sacking on the wheels.
    {loser} hardly felt {event}. The bandages are for the insurers. {@heard}
    (!loser.weak) {loser} won't see the winter out, after {event}. The plot's been chosen. {@heard}
    {winner} had three hundred people in {event}, all in list slippers. That's why you didn't hear.
    {winner} came off much the worse in {event}, whatever's printed. There's a whole floor of them lying down.
    (clash) They've only told you the first night of {event}. It went on for four.
    (clash) They make too much of {event}. One pane of glass and a lady who screams easily.
    (tone=gain, actor.known) {actor} got ten times what's admitted out of {event}. They've had to shore up the floor.
    (tone=gain, actor.known) There was nothing in {event}. {actor has|have} the same few walk past the window over and over.
    (tone=setback, actor.known) They're making light of {event}, but {actor has|have} been selling the lead off the roof. {@heard}
    (tone=setback, actor.known) {actor} lost no more by {event} than I'd lose down a sofa.
    (tone=accord) There's a second page to {event}, and it gives {actor} everything if {target} should pass away.
    (!clash) What you've read about {event} is the tenth part. The rest wouldn't go in a family paper.
  rumor-false: |
    (clash) {actor} and {target} got up {event} between them, for the insurance. They dine together after dark.
    (clash, target.known) Somebody inside {target} left a door on the latch for {event}, and has had new teeth since.
    (clash) You needn't look far for the meaning of {event}. There's a child, and both of them say it's theirs.
    (clash, actor.known) {actor was|were} looking for something, in {event}. A jar, about so high, with a cloth over it.
    (clash) There was a body, you know, after {event}. Neither side knew him, so they've gone halves on the burial.
    (clash) {actor.leader} and {target.leader} were engaged once. That's what's behind {event}. One of them still has the cake.
    (clash) There's a will behind {event}. Neither of them inherits unless they keep it up for seven years.
    (clash) They staged {event} so that nobody would hear the digging. {@heard}
    (loser.known) {loser} had warning of {event}. It was written on the inside of a window, three floors up.
    (winner.known) {winner} had a woman in to read the cards before {event}, and she hasn't been let go home.
    (tone=gain, actor.known) {actor} signed something to bring about {event}, and it falls due in {next-month}.
    (tone=gain, actor.known) It's not their own money behind {event}. {actor has|have} an old gentleman upstairs who signs things.
    (tone=gain, actor.known) All that about {event} is so you won't notice that {actor is|are} packing. {@heard}
    (tone=setback, actor.known) {actor} moved a stone that was in the way of the coach house, and then came {event}. It's been put back, but facing wrong.
    (tone=setback, actor.known) {actor} arranged {event} on purpose, so as to look too poor to be worth robbing.
    (tone=accord) There's a marriage behind {event}, and the bride's been dead two years.
    (!clash) There was an account of {event} in an almanac printed before I was born. My aunt has it, with the page glued down.
    (!clash) Three people who asked questions about {event} have gone to stay with the same cousin.
    (tone=favor|offense) After {event} there was one more in the cab coming home than went. {@heard}
gossip:
  whisper: |
    You won't see this printed. {text}
    Shut the door. {text} And the paper has been asked to leave it out.
    It's being kept from the family. {text}
    Not before the children. {text}
  idle-true: |
    {faction} still {faction:means|mean} to {faction.goal}, you know. It's only gone quiet, like a child does.
    If you should come by {faction.want}, take it round to {faction}. Any hour. Somebody's always up.
    Everyone goes to {faction} for {faction.ware} sooner or later. They go veiled, but they go.
    I wouldn't name {faction.foe} in front of {faction}. I did once, and the whole table put down its forks.
    {faction thinks|think} the world of {faction.friend}. I couldn't say if it's returned.
    It all rests on {faction.asset.the}, with {faction}. Take that away and it's just people in a house.
    It's {faction.leader} you want, at {faction}. The rest only carry things.
    {faction} can't so much as order coal without asking {faction.parent}. {@heard}
    (faction.weak) {faction is|are} using the tea leaves twice. One hard winter would do it. {@heard}
    (faction.weak) I shouldn't give {faction} credit. I've seen that look on people, and I've laid them out after.
    (faction.strong) {faction has|have} more behind those shutters than anyone needs for a quiet life.
    (faction.strong) One doesn't refuse {faction} nowadays. One goes abroad.
    (faction.strong, other.weak) {faction} could put a pillow over {other} any night, and hardly lean.
    (!faction.weak, !faction.strong) {faction is|are} neither so well nor so ill as you hear. That kind lingers for years.
    (faction.weak) The crows have moved to the roof of {faction}. They're seldom wrong about money.
    (faction.weak) {faction} couldn't fight off a cold just now. {@heard}
    (faction.weak) I was given a glass of water, calling on {faction}, and somebody watched to see how much I took.
    (faction.weak) It's very low water with {faction}. You can see the things at the bottom.
    (faction.strong) I'd sooner owe the devil than {faction}, the way things are. He's not so well staffed.
    (faction.strong) There's nothing ails {faction}. I've never seen such a color.
    (!faction.weak) {faction} will see us all out. I've the order for the next year's candles.
    (!faction.weak) There's life in {faction} yet. Put your hand on the wall as you go by.
    (!faction.strong) {faction isn't|aren't} so grand as the knocker. Half those windows have nothing behind them.
    (!faction.strong) You could say no to {faction} and live. I don't say comfortably.
    (!faction.foe) {faction hasn't|haven't} a declared enemy in the world. It must be very lonely.
    (faction.weak, !other.weak) If it came to {faction} against {other}, I know which I'd measure.
    (!faction.weak) Don't believe that {faction is|are} sinking. I see what goes in at the kitchen door.
    (!faction.strong) {faction keeps|keep} a good front step, but couldn't take on all comers. {@heard}
    (!faction.friend) Who'd follow the coffin, if {faction} went? There's not a friend there that I know of.
    It's {place.holder} that {place.holder:has|have} the keys of {place}, whoever you may see at the windows.
    If you're going to {place}, have a look at {place.feature.the}. Go in the morning.
    {faction.agent} is in with {faction}, so mind what you say over the soup.
    (!faction) The fog's been up to the second stair again, and nothing's come of it.
    (!faction) Nothing's happened here for weeks. I don't care for it.
  idle-distorted: |
    It's {other} that really {other:means|mean} to {faction.goal}. {faction is|are} only the name on the door.
    If you should come by {faction.want}, take it round to {other}. It's not {faction} that's short. {@heard}
    {faction has|have} pledged {faction.asset.the} to three different banks. {@heard}
    (!faction.weak) The bailiffs have been so long with {faction} that they've their own napkin rings.
    (!faction.strong) {faction} could buy {other} and have it shut up like a spare room. It's all under the floor.
    (faction.weak) There's only two left in {faction}. They go from room to room lighting lamps.
    (faction.strong) {faction has|have} somebody in every house in this street. I've my doubts about my husband.
    It's gone past dislike, with {faction} and {faction.foe}. The stone's been cut, all but the date.
    {faction} and {faction.friend} are one and the same. There's a passage. {@heard}
    {other} cut {faction} at a funeral, and now both of them have been buying rope.
    (faction.weak) {faction} passed away last week, really. It's being kept quiet until the rent's in.
    (!faction.strong) {faction has|have} four times the people you see. The rest only come out after the lamps.
    (!faction.weak) {faction} sent back one bill, and now I hear the whole concern's to be sold up.
    {faction} had {other} followed home, and it's to be the law or worse by {next-month}.
    (!faction) It was one sheep found on the road. By tonight you'll hear it was a bishop.
  idle-false: |
    {faction.leader} died last winter. It's done with a cousin and a strong light behind. {@heard}
    {faction.leader} has a twin, and they take it month about in the attic.
    {faction.leader} has never been seen to eat. It all goes into the napkin.
    {faction.leader} and {other.leader} had the same nurse, and she mixed them up on purpose.
    {faction.leader} was hanged once, abroad. That's why the high collars.
    {faction} and {other} meet in a vault on the first of the month, and draw lots for who's to win.
    {faction has|have} nine windows on the outside and eight on the inside. I've counted, with a duster.
    {faction orders|order} forty pounds of raw liver a week, and there's no dog. {@heard}
    {faction has|have} bought the plot next to yours. Next to everyone's.
    {faction} still {faction:takes|take} orders from the founder. They wheel him in.
    Nobody in {faction} has aged since the year of the flood. Look at the photographs.
    {faction is|are} tunneling toward {other}. Put a glass of water on the cellar floor and watch.
    {faction} paid me in coins that were cold for a week. I've had them in the oven.
    {faction has|have} a wax figure of {other.leader}, and {faction:has|have} been moving it nearer the fire.
    {faction has|have} berths booked for {next-month}, all of them, under one name.
    There's a street at {place} that's only there in fog. My brother had a round in it.
    They didn't dig the well at {place}, you know. They found it, and the lid was on the underside.
    Nobody's been buried at {place} for years. It's all sand in those boxes.
    {party} took rooms here before, sixty years ago. It's the same writing in the book.
    {faction pays|pay} somebody to follow {party} about, and somebody else to follow him.
    The lamplighter's been dead since spring. Nobody likes to tell him, he's so regular.
    There's a thirteenth stroke to the church clock, if you're the one it's for.
    The doctor's been signing the certificates in advance, to save his legs.
    They've had to put a second lock on the mortuary, and it's not on the side you'd think.
