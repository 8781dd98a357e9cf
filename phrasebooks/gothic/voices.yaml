# What people said. A line here must suit a brawl, a lawsuit or a price war alike.
local: |
  (place.peopled) {@folk} at {place}
  {@folk}
  {@folk}

story:
  voice: |
    (clash) "I heard nothing," said {@local}, "and it went on for an hour."
    "I always thought that {loser} had a look of it," said {@local}, who would not say of what.
    (winner.known) "Very nicely spoken, {winner}," said {@local}. "I should not care to meet them on a landing."
    "We have all been most fond of {loser}," said {@local}, and asked whether there would be a sale.
    "My dog knew," said {@local}. "He has not been past the door of {loser} all week."
    (winner.known) Asked for an opinion of {winner}, {@local} looked behind us and said that it was very high.
    (clash) "It is not my place to say," said {@local}, "but I have had my black things aired."
    (loser.known) The blinds of {loser} have been down since, though one slat is generally lifted.
    (loser.known) Our representative was told that {loser was|were} resting, and was not asked to step over the bucket.
    (loser.known) An undertaker has left his card with {loser}, purely as a neighbor.
    (winner.known) A piano was heard from the rooms of {winner} until late, playing the same eight bars.
    (winner.known) {winner has|have} expressed sympathy, in a note dated the day before.
    (loser.known) Children have a new skipping rhyme about {loser}. It has a verse for next month.
    (loser.known) The solicitors to {loser} describe the position as interesting, and have asked for something on account.
    (winner.known) Tradesmen who used to send the boy to {winner} now go themselves.
    (clash) "One does not like to see it," said {@local}, who had brought a stool.
    (clash) "It was the same in my mother's time," said {@local}, "only they used to wait for winter."
    "I took the children," said {@local}. "They may as well know what {winner is|are} like."
    "I set my watch by {loser}," said {@local}, "and it has stopped."
    "I was at home all evening," said {winner.leader}, before we had asked.
    "I hope that {loser} will look on it as a kindness," said {winner.leader}. "In time, and lying down."
    "It gave me no pleasure," said {winner.leader}, who has put on flesh.
    "We have always wished {loser} a long rest," said {winner.leader}.
    {winner.leader} received us in gloves, and regretted being unable to shake hands just then.
    "Such a sad business," said {winner.leader}. "Will you take another slice?"
    "I should not call it finished," said {winner.leader}. "I should call it laid out."
    "I bear no malice," said {loser.leader}. "I have people for that."
    "I am perfectly composed," said {loser.leader}, and the cup was taken away and another brought.
    {loser.leader} thanked us for calling, and asked in passing at what hour {winner locks|lock} up.
    "We have buried better than {winner}," said {loser.leader}. "I speak figuratively."
    {loser.leader} has not been to bed, and can be heard from the street, walking up and down.
    "I shall remember {winner} in my prayers," said {loser.leader}. "In some detail."
    "Kindly put that we are obliged for the many inquiries," said {loser.leader}, "and have noted who made none."
    "I did mention it at the time," said {loser.agent}, "but I was told that it was the pipes."
    "I only held the lamp," said {winner.agent}.
    (tone=draw) "I have seen two people drown like that," said {@local}. "Each thought that he was winning."
    (tone=draw) {actor.leader} and {target.leader} have each sent to ask, hopefully, after the other's health.
    (tone=draw) The same doctor attends both sides, and has ordered a new carriage.
    (tone=draw) "They might share a hearse and save the money," said {@local}.
    (tone=draw) Asked who had had the best of it, {@local} said, "The lawyers."
    (tone=draw) "Neither will lie down," said {@local}, "and it would be more decent if they did."
    (tone=quarrel) "That was only somebody trying the handle," said {@local}.
    (tone=quarrel) "I have moved my bed away from the window," said {@local}. "I say no more than that."
    (tone=quarrel) "We were not aware that {actor} had called," said {target.leader}.
    (tone=quarrel) "There is no hurry," said {actor.leader}. "{target is|are} not going anywhere."
    (tone=quarrel) The ironmonger reports that he is out of bolts, and low on the larger sort of chain.
    (tone=quarrel) "They are being very polite to each other," said {@local}. "I have sent my mother to the country."
    (tone=quarrel, target.known) {target has|have} had gravel laid under all the windows.
    (tone=quarrel) "I can feel it in my knee," said {@local}, "and it is never wrong about {actor}."
    (tone=accord) "They make a lovely pair," said {@local}. "I wonder which will go first."
    (tone=accord) "We have no secrets from {target}," said {actor.leader}, "on the ground floor."
    (tone=accord) "I trust {actor} entirely," said {target.leader}, "and have left a letter with my solicitor to that effect."
    (tone=accord) "It is nice to see," said {@local}. "They must know something dreadful about each other."
    (tone=accord) Each side has sent the other a cake, and each has tried it on the cat.
    (tone=accord) "I liked it better when they watched each other," said {@local}. "Now they have time for us."
    (tone=gain, actor.known) "{actor is|are} looking very well on it," said {@local}, "whatever it is."
    (tone=gain, actor.known) "I never listened to the stories about {actor}," said {@local}, "and now I shall be careful not to."
    (tone=gain, actor.known) "They have always paid me promptly," said {@local}, of {actor}. "Sometimes before I knew that I had seen anything."
    (tone=gain, actor.known) "My niece has a place with {actor}," said {@local}. "We hear that she is very happy."
    (tone=gain, actor.known) The chimneys of {actor} now smoke all night, including one that has no fireplace.
    (tone=gain, actor.known) "You cannot go anywhere now without meeting {actor}," said {@local}. "I have tried."
    (tone=gain, actor.known) Houses on either side of {actor} are to let.
    (tone=gain) "We have been greatly blessed," said {actor.leader}, "and others have been taken."
    (tone=gain) "It is all done by regular habits," said {actor.leader}, moving to stand in front of a door.
    (tone=gain) "We ask very little," said {actor.leader}, "and we find that we need ask only once."
    (tone=gain) "I sleep very well, thank you," said {actor.agent}. "Who has been saying that I do not?"
    (tone=gain, actor.known) "I am very glad for {actor}," said {@local}, loudly, toward the wall.
    (tone=gain, actor.known) "It is wonderful how things fall out for {actor}," said {@local}. "People, sometimes."
    (tone=gain, actor.known) "They gave my little boy a penny," said {@local}, of {actor}. "I have had it put down the well."
    (tone=gain, actor.known) The curate has begun to include {actor} in the prayers, though he does not say under which heading.
    (tone=gain) "I do not look on it as success," said {actor.leader}. "I look on it as there being fewer people in the way."
    (tone=gain) {actor.leader} was too much moved to speak, and had a statement ready to that effect.
    (tone=setback, actor.known) "A bird got into the house of {actor} last month," said {@local}, "so it was only to be expected."
    (tone=setback, actor.known) "I left some jelly for {actor}," said {@local}. "I should like the basin back, if anything happens."
    (tone=setback, actor.known) "They go a sort of gray first," said {@local}, of {actor}. "I have seen it in other concerns."
    (tone=setback, actor.known) A bulletin on the railings of {actor} says that there is no cause for alarm. It is changed hourly.
    (tone=setback, actor.known) A man with a tape measure has called on {actor}, and would not say whether he came about the carpets.
    (tone=setback, actor.known) Distant relations of {actor} have begun to arrive, with empty trunks.
    (tone=setback) "These things are sent to try us," said {actor.leader}, "and I mean to learn by whom."
    (tone=setback) "It is nothing," said {actor.leader}. "It is a little damp."
    (tone=setback) {actor.leader} spoke to us through the door, and seemed to be sitting against it.
    (tone=setback) "We do not talk about it at meals," said {actor.agent}.
    (tone=favor) "I had {party} down for an inquest by now," said {@local}. "It shows that you cannot tell."
    (tone=favor) "It is a fine thing to be noticed by {target}," said {@local}. "I have always avoided it myself."
    (tone=favor) "Most people would have walked on," said {@local}. "I did."
    (tone=offense) "I hope that somebody has a likeness of {party}," said {@local}. "It is such a comfort afterward."
    (tone=offense) "I should not take anything in a cup from {target} for a while," said {@local}.
    (tone=offense) "So young, too," said {@local}.
  stakes: |
    (loser.weak) The friends of {loser} have been advised to come soon, if they are coming.
    (loser.weak) It is doubted whether {loser} could bear another such shock.
    (loser.strong) {loser has|have} a strong constitution, and a long memory.
    (winner.strong) It is becoming difficult to think who would be sent for, if {winner} went too far.
    The wish of {loser} to {loser.goal} must now wait.
    (tone=gain, actor.strong) {actor was|were} already as large as is comfortable for the rest of us.
    (tone=gain, actor.weak) It comes in time, though only just.
    (tone=gain) {actor.foe has|have} been told, by somebody who enjoyed telling.
    (tone=setback, actor.weak) The condition of {actor} was already giving anxiety.
  why: |
    (cause.reversed) Our readers will recall {cause} {cause.when}. So, it appears, did {winner}.
    (cause.reversed) It is understood to be in acknowledgment of {cause} {cause.when}.
    (cause.reversed) {winner} had said nothing about {cause} {cause.when}, and had been saying it for some time.
    (!cause, last.reversed) It will be some consolation to {winner} for {last} {last.when}.
    (!cause, last.repeated) {loser was|were} scarcely out of bed after {last} {last.when}.
    (!cause, last.repeated) We had occasion to condole with {loser} before, over {last} {last.when}.
    (!cause, !last.reversed, !last.repeated) The two have not been comfortable together since {last} {last.when}.
  epitaph: |
    "I still cross the road there," said {@local}. "It is only habit now, I suppose."
    The effects of {fallen} will be sold without reserve, except for one cupboard, which goes with the house.
    A light is still seen in the upper rooms of {fallen}. The agents say that it is a reflection.
    "It was a merciful release," said {@local}, "for the neighbors."
    Persons having claims against {fallen} should send them in. Persons having keys are begged not to use them.
    The postman continues to put letters through the door, and says that they are taken from his hand.
    One carriage followed the last van, and it was empty.
    "I shall miss {fallen}," said {@local}. "One knew what it was, when one heard a noise."

replace:
  story.again: |
    It is the {bouts.th} unpleasantness between the two this year.
    We have now had to couple the names of {actor} and {target} {bouts} times this year.
    {winner has|have} had the advantage of {loser} on {streak} occasions running.
    Readers who keep our back numbers will make it the {bouts.th} such affair of the year.
    (loser.known) It is the {streak.th} time in succession that {loser has|have} had to be condoled with.
    (clash) This is the {bouts.th} encounter of the year, and our printer now keeps both names standing in type.
    (clash) The constable's book shows {bouts} entries for the pair since the new year.
  story.bridge: |
    (side=earlier) There had been earlier symptoms.
    (side=earlier) We must go back a little.
    (side=earlier) The month had not begun well.
    (side=earlier) It was not their first meeting in {month}.
    (side=earlier) Relations were already delicate.
    (side=earlier) Something had gone before.
    (side=earlier) It did not come out of a clear sky, if we had such a thing.
    (side=earlier) An earlier incident should be mentioned.
    (side=later) We wish that we could stop there.
    (side=later) There is a postscript.
    (side=later) The matter did not lie quiet.
    (side=later) We have more to record.
    (side=later) That was not the end of the month's unpleasantness.
    (side=later) Our reporter had hardly got his boots off.
    (side=later) A further paragraph is unfortunately necessary.
    (side=later) Nor did it rest there.
    * (side=later, last.reversed) The call was returned.
    * (side=later, last.reversed) A reply came in due course.
    * (side=later, last.reversed) The compliment was repaid.
    (side=later, last.repeated, tone=win) {loser was|were} not left to recover.
    (side=since) We have since had more to record.
    (side=since) A later report has reached us.
