# What people said. A line here must suit a battle, a lawsuit or a price war alike.
local: |
  (place.peopled) {@folk} at {place}
  (place.peopled) {@folk} from {place}
  {@folk}

story:
  voice: |
    "I had a penny on {loser}," said {@local}. "I shall be wanting it back."
    "{winner} this month, somebody else the next," said {@local}. "The mud stays where it is."
    "I sell to both," said {@local}, "but from now on {loser} can pay in advance."
    (winner.known) "I have always been for {winner}," said {@local}, who was for {loser} last week.
    "You could have heard a mouse sneeze," said {@local}, of the moment when {loser} got the news.
    "My mother said never to stand near {loser} in a thunderstorm," said {@local}.
    "It will all end up on the price of bread," said {@local}, when told that {winner} had won.
    (winner.known) Asked whether {winner} had played fair, {@local} laughed until it turned into a cough.
    (winner.known) Children[ at {place}] are playing it out in the street, and nobody wants to be {loser}.
    (loser.known) A clerk of {loser} called it a trifle, and then asked whether we knew of anyone hiring.
    (loser.known) A servant of {loser} would say only that crockery has been broken.
    (winner.known) The people of {winner} kept the taverns open until cockcrow.
    (loser.known) Callers on {loser} are being told that it is not a good time.
    (winner.known) A ballad in praise of {winner} was on sale by evening. It is last year's, with the names changed.
    (loser.known) "We are not beaten, we are thinking," said a spokesman for {loser}, through the door.
    (winner.known) A steward of {winner} denied gloating, and had to stop twice to compose his face.
    "We did not begin this," said {winner.leader}, "or if we did, we had cause."
    "{loser} may apply to me in writing," said {winner.leader}.
    {winner.leader}, asked for a word, gave two: "About time."
    "I bear {loser} no ill will," said {winner.leader}. "I no longer need to."
    "I am told there are hard feelings," said {winner.leader}. "I slept very well."
    "Let them enjoy it," said {loser.leader}. "I have a long memory and few amusements."
    {loser.leader} has not commented, unless kicking a bucket is a comment.
    "We have had worse," said {loser.leader}, but could not say when.
    "Write down that I was calm," said {loser.leader}.
    "It is a long year," said {loser.leader}, "and {winner} will have to sleep sometime."
    "I said it would go like this," said {loser.agent}, "and I was told to mind my own work."
    "We were owed a bit of luck," said {winner.agent}.
    (tone=draw) "Two dogs, one bone, and now no bone," said {@local}.
    (tone=draw) "If that was a victory," said {@local}, "I should hate to pay for a defeat."
    (tone=draw) {actor.leader} and {target.leader} have each declared the other to be finished.
    (tone=draw) "They could have burned the money and stayed dry," said {@local}.
    (tone=draw) Asked who had won, {@local} thought for a while and said, "The crows."
    (tone=draw) "Next time I shall rent out my window," said {@local}.
    (tone=quarrel) "That was only the knock at the door," said {@local}. "Wait for the visit."
    (tone=quarrel) "I am taking my shutters in for mending," said {@local}. "I think I shall want them."
    (tone=quarrel) "{actor} will have to do better than that," said {target.leader}.
    (tone=quarrel) "We have hardly started," said {actor.leader}.
    (tone=quarrel) "I have cousins with {actor} and cousins with {target}," said {@local}. "I am thinking of going to sea."
    (tone=quarrel, target.known) {target has|have} doubled the watch, which now consists of more than one person.
    (tone=quarrel) Nobody[ at {place}] supposes that {target has|have} heard the last of {actor}, least of all {@folk}, who is taking bets.
    (tone=accord) "When those two shake hands," said {@local}, "I count my own fingers."
    (tone=accord) "We find that we dislike the same things," said {actor.leader}.
    (tone=accord) "I have read every line twice," said {target.leader}, "and I am still smiling."
    (tone=accord) "It will last as long as the cask does," said {@local}, "but it is a big cask."
    (tone=accord) "Good," said {@local}. "Quarrels are bad for the roads."
    (tone=accord) The cooks of {actor} and {target} have exchanged recipes, which is thought to be the real test.
    (tone=accord) "I give it until {next-month}," said {@local}, who said the same of a marriage now in its fortieth year.
    (tone=gain, actor.known) "I knew {actor} when {actor.they} had one boot between two," said {@local}.
    (tone=gain, actor.known) "Good luck to {actor}," said {@local}, "so long as it is not my luck."
    (tone=gain, actor.known) "They nod to you now as if it cost money," said {@local}, of the servants of {actor}.
    (tone=gain, actor.known) "My youngest wants to join {actor}," said {@local}. "Last month it was pirates."
    (tone=gain, actor.known) Beggars[ at {place}], who are good judges, have moved to the doorstep of {actor}.
    (tone=gain, actor.known) "I have put my prices up for {actor}," said {@local}. "It seemed only respectful."
    (tone=gain) "This is a beginning," said {actor.leader}, and would not say of what.
    (tone=gain) "We have been fortunate," said {actor.leader}, "and it took a great deal of arranging."
    (tone=gain) "People ask how it was done," said {actor.leader}. "We got up early."
    (tone=gain) "Nobody thanks the one who carried the boxes," said {actor.agent}, who did.
    (tone=setback, actor.known) "I could have told {actor} that for nothing," said {@local}.
    (tone=setback, actor.known) "You have to feel sorry for {actor}," said {@local}, who did not appear to.
    (tone=setback, actor.known) "{actor owes|owe} me for eggs," said {@local}. "I mention it now in case there is a line later."
    (tone=setback, actor.known) "It is the way they hold their mouths," said {@local}, of {actor}. "Luck does not care for it."
    (tone=setback, actor.known) A doorkeeper for {actor} said that all was well, and then said it again.
    (tone=setback, actor.known) Someone has sent {actor} a horseshoe, without a note.
    (tone=setback) "It has been instructive," said {actor.leader}.
    (tone=setback) "I shall find out whose idea it was," said {actor.leader}, to a room that already knew.
    (tone=setback) {actor.leader} has gone for a long walk, and is not to be followed.
    (tone=setback) "Ask me in {next-month}," said {actor.agent}.
    (tone=gain, actor.known) "There will be no living with {actor} now," said {@local}.
    (tone=gain, actor.known) "I said all along that it could be done," said {@local}, who is remembered as saying the opposite.
    (tone=gain, actor.known) "It is nice to see somebody getting on," said {@local}, and spat.
    (tone=gain, actor.known) The doorkeeper of {actor} has been given a new hat, and has become difficult.
    (tone=gain, actor.known) Mothers of marriageable children have begun asking who is single in {actor}.
    (tone=gain, actor.known) "Will it make eggs any cheaper?" asked {@local}. It will not.
    (tone=gain, actor.known) "The higher the cat climbs," said {@local}, but could not remember the rest.
    (tone=gain) "I take no credit," said {actor.leader}, taking it.
    (tone=gain) "Put down that we are humbled," said {actor.leader}, "and put it near the top."
    (tone=gain) {actor.leader} marked the occasion by going to bed at nine instead of eight.
    (tone=gain) "Now we shall be expected to do it again," said {actor.agent}.
    (tone=setback, actor.known) "It could happen to anyone," said {@local}, "but it does seem to know the way to {actor}."
    (tone=setback, actor.known) "I laughed, I admit it," said {@local}. "Then I remembered that they owe me money."
    (tone=setback, actor.known) A fortune-teller who promised {actor} a lucky month has moved her tent.
    (tone=setback) "Nobody is to blame," said {actor.leader}, "and I shall shortly announce who."
    (tone=quarrel) "It is like living between two cats," said {@local}.
    (tone=quarrel, target.known) "Was that it?" asked a doorkeeper of {target}.
    (tone=quarrel) "I am a patient person," said {actor.leader}, snapping a pen.
    (tone=quarrel) "Tell {actor} that we are generally in," said {target.leader}.
    (tone=quarrel) The price of cudgels has gone up, and {@local} is whittling as fast as possible.
    "{born}? Never heard of them," said {@local}, who has since joined.
    "As if we had not enough already," said {@local}, on being told of {born}.
    The older powers are pretending not to have noticed {born}, and have each sent someone to look.
    "They all start by being polite," said {@local}, of {born}.
    "We want nothing that is not ours," said {born.leader}. "We are drawing up the list."
    (tone=other, actor.known, !born, !person) "A lot of fuss," said {@local}, "and {actor} just where {actor.they was|were} before."
    (tone=other, actor.known, !born, !person) "I never know what {actor} will do next," said {@local}, "and I doubt that {actor.they does|do}."
    (tone=favor) "I took {party} for the usual sort," said {@local}. "I may have been hasty."
    (tone=favor) "They wiped their feet, too," said {@local}, of {party}.
    (tone=offense) "I would not be {party} for a barrel of silver," said {@local}.
    (tone=offense) "I saw nothing," said {@local}, "and I enjoyed all of it."
  epitaph: |
    "I thought {fallen} would see me out," said {@local}. "Now I shall have to think of something else to complain about."
    Badges of {fallen} can be had at the market for a farthing, and make good washers.
    "They were not much," said {@local}, "but you knew where to find them."
    The last servant of {fallen} swept the step, locked the door and put the key down the well.
    "Somebody ought to say a few words," said {@local}. Nobody did.
    Creditors of {fallen} will meet on market day, to look at one another.
    Jackdaws have already moved into the chimneys.
    Those who wore the colors of {fallen} are having their coats dyed.
