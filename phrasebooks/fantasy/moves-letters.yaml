# Private letters to a member of the party. One letter may hold several deeds.
moves.confide:
  # Each follows "to".
  intent: |
    (topic=sabotage) <put a spoke in the wheel of {target}|see that the next venture of {target} miscarries|spoil whatever {target is|are} hatching>
    (topic=destroy-resources) <get at the stores of {target}|leave {target} a good deal poorer|pay a visit to the barns and cellars of {target}>
    (topic=attack-base) <raid {target}|call on {target} with cudgels|fall on {target} at home, and thin the ranks there>
    (topic=political-attack) <blacken the name of {target}|turn people of consequence against {target}|tell the world what we think of {target}>
    (topic=espionage) <find out what {target is|are} planning|put an ear to the door of {target}|get a look at the letters of {target}>
    (topic=find-resources) <learn where {target keeps|keep} what matters|look over the property of {target} for a loose board|find the soft spot of {target}>
    (topic=recruit) <take on more hands|beat the drum for recruits|fill our empty bunks>
    (topic=buy-trait) <spend heavily on a lasting advantage|open the strongbox and buy something that will last>
    (topic=gain-resources) <call in some favors, in coin|go around our friends with a sack|raise money from those who owe us a kindness>
    (topic=gain-influence) <make friends in good houses|get ourselves better liked|court the people who count>
    (!topic) make a move
  aimed:
    headline: |
      {actor} to {member}, About {target}
      {member} Is Told What Awaits {target}
      A Sealed Note on {target}, for {member}
      {actor Lets|Let} {member} In on a Plan
      For {member}, in {month}: The Matter of {target}
      What {actor Intends|Intend} for {target}
      {month}: {member} Hears of a Plan Against {target}
    deed: |
      You have earned the right to know, {member}, that we mean to {@intent}.
      It was settled last night, over the second jug, that we are to {@intent}. It still looked well this morning.
      Before {next-month} we shall try to {@intent}. We could use you.
      If you have boots that want mending, mend them now. We are going to {@intent}.
      The captains have voted to {@intent}, and for once they were all awake.
      We intend to {@intent}. If you hear of it from anyone else, tell us who.
      Keep yourself free this month, {member}. The plan is to {@intent}.
      We have put it off long enough, and are resolved to {@intent}.
      The almanac calls {month} a good time for new undertakings, so we propose to {@intent}.
      Our business this month is to {@intent}. Those who help will be remembered, and so will the others.
      We are about to {@intent}. Please look surprised.
      Orders have gone out to {@intent}. Lend a hand if you are near.
  own:
    headline: |
      House News From {actor}, for {member}
      {actor Writes|Write} to {member} in {month}
      {member} Is Kept Informed by {actor}
      A Line to {member} From {actor.seat}
      What {actor Is|Are} About in {month}
      For {member}: The Business of {month}
    deed: |
      For our own part, {member}, this month we mean to {@intent}.
      At home, the task is to {@intent}. It is dull work, and you would be welcome to some of it.
      The steward has been through the books, and says that we had better {@intent}.
      We are setting out to {@intent}. If you know of a shortcut, now is the time.
      It has been agreed, after the usual shouting, to {@intent}.
      Weather allowing, we hope before {next-month} to {@intent}.
      Should anyone ask what we are doing, you do not know. We are trying to {@intent}.
      The older heads advise us to {@intent}, and we are humoring them.
      Somebody has to think of the housekeeping, so we shall {@intent}.
      You could do yourself some good with us, {member}, by helping to {@intent}.
  spied:
    design: |
      (topic=sabotage) <spoil somebody's plans|lay a trap for a rival>
      (topic=destroy-resources) <wreck somebody's stores|go after a rival's goods>
      (topic=attack-base) <make a raid|attack somebody at home>
      (topic=political-attack) <blacken a rival's name|speak against somebody in public>
      (topic=espionage) <send out spies|pry into a rival's plans>
      (topic=find-resources) <hunt for a rival's weak spot|look over somebody's property>
      (topic=recruit) <take on more hands|go recruiting>
      (topic=buy-trait) <spend heavily on some new advantage|make a costly purchase>
      (topic=gain-resources) <raise money|call in favors for coin>
      (topic=gain-influence) <court the gentry|go looking for friends>
      (!topic) make a move
    headline: |
      What the Spies Tell {member} of {target}
      For {member}: The Plans of {target}
      {target} Overheard, for {member}
      A Report to {member} on {target} in {month}
    deed: |
      Our girl in the scullery says that {target means|mean} to {@design}.
      We have steamed open a letter, {member}, and {target is|are} about to {@design}.
      A groom of {target} grew talkative at our expense. The plan there is to {@design}.
      After two nights under a window, our man can report that {target intends|intend} to {@design}.
      You asked what {target is|are} up to. The answer is a scheme to {@design}.
      From scraps found in the grate, we gather that {target} will try to {@design}.

moves.rank.promoted:
  headline: |
    {actor Raises|Raise} {member}
    A Step Up for {member}
    {member} Moves Up the Table of {actor}
  deed: |
    (topic=overling) Your work has been noticed, {member}. From today you stand above the common hands, and may sit where the draft does not reach.
    (topic=overling) We are raising you a step, {member}. There are now people who must do as you say, though we would not lean on it.
    (topic=boss) You are one of our captains from today, {member}, with a voice in our councils and a share of the blame.
    (topic=boss) We have made you a chief among us, {member}. Only one chair is higher, and we ask you not to look at it.
    (!topic) You have served us well, {member}, and we are raising you accordingly.
  detail: |
    It is the custom to stand a round.
    The badge will follow when its last wearer gives it back.
    There was one vote against, and you will soon guess whose.
