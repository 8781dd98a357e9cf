# Private letters, in the first person.
moves.confide:
  # Each follows "to".
  design: |
    (topic=sabotage) <see that the next undertaking of {target} goes wrong|arrange a disappointment for {target}|be beforehand with {target}, and spoil whatever is being got ready there>
    (topic=destroy-resources) <do some damage to the stores of {target}|leave {target} with less to insure|visit the storerooms of {target}, and leave nothing fit for use>
    (topic=attack-base) <call on {target} in force, after dark|break in upon {target}, with sticks|raid the premises of {target}>
    (topic=political-attack) <make public what we know of {target}|see that {target is|are} no longer received|take away the good name of {target}>
    (topic=espionage) <learn what {target intends|intend}|read the letters of {target} before {target.they does|do}|place a listener in the household of {target}>
    (topic=find-resources) <find out where {target keeps|keep} what matters|learn where {target} could best be hurt|have the property of {target} quietly looked over>
    (topic=recruit) <take on more people|fill the empty beds|add to our numbers|engage some persons who will not be missed>
    (topic=buy-trait) <make a costly acquisition|lay out our savings on a lasting advantage>
    (topic=gain-resources) <call in what we are owed|remind certain persons of their debts|raise money among those who dare not refuse|go round with the black bag>
    (topic=gain-influence) <make ourselves agreeable to the right people|cultivate the best families|get ourselves better liked|be seen doing good|pay some calls that will be remembered|improve our standing with the bench>
    (!topic) take certain steps
  aimed:
    headline: |
      {actor} to {member}, Concerning {target}
      For {member}: A Word About {target}
      {member} Is Told of a Design on {target}
      What {actor Has|Have} in Mind for {target}
      {member} Hears From {actor} About {target}
      A Note for {member} on the Subject of {target}
      {target}: For the Eyes of {member}
      {member} Is Asked to Think of {target}
      <Under the Door|By Hand|By the Last Post>, for {member}: {target}
      {target} Mentioned to {member}
      What {member} Should Know About {target}
      {member} and the Matter of {target}
      {actor Sounds|Sound} {member} on {target}
      {actor Confides|Confide} in {member}
    deed: |
      We think it right that you should know, {member}, that we mean this month to {@design}.
      It was resolved last night, with the blinds down, to {@design}. Your help would be remembered.
      You will oblige us by keeping your evenings free, as we intend to {@design}.
      Pray do not be alarmed if you hear us trying to {@design}.
      The time has come to {@design}. Wear something that will wash.
      After prayer and a look at the accounts, we have decided to {@design}.
      I am directed to inform you that we propose to {@design}, and to ask after your health.
      Nothing is in writing but this: we shall {@design} before {next-month}.
      Having been patient, {member}, and not enjoyed it, we are now to {@design}.
      Should you wish to be useful, there is a plan to {@design}.
      If a cab should call for you, it is because we are about to {@design}.
      You were missed at the meeting, where it was agreed to {@design}.
      It would be as well if you were seen somewhere public on the night when we {@design}.
      We had hoped to avoid it, but not very much, and shall {@design}.
      The moon will shortly be suitable, and we mean to {@design}.
      You once said that you would do anything for us, and we are about to {@design}.
  own:
    headline: |
      {actor Writes|Write} to {member}
      Household News for {member}
      {member} Is Kept Informed by {actor}
      A Line to {member} From {actor}
      For {member}: The Business of {actor}
      {actor} to {member}, Under Plain Cover
      <By Hand|By the Last Post|Under the Door>, for {member}
      {member} Finds a Note <in a Glove|on the Pillow|in a Hymnbook|Under the Plate>
      {actor Remembers|Remember} {member}
      A <Gray|Damp|Sealed|Scented> Envelope for {member}
      {member} Is Taken Into Confidence
      {actor Has|Have} Plans, {member} Learns
      With the Compliments of {actor}, to {member}
      A Circular for {member}
    deed: |
      There is a domestic matter, {member}: we mean to {@design}.
      You will be glad to hear that we intend to {@design}.
      It has been thought prudent to {@design}, and your assistance would be noticed.
      We sat late, and rose determined to {@design}.
      We are going to {@design}, and you know nothing about it.
      Before the nights get any worse we should like to {@design}.
      Kindly hold yourself ready, {member}, to help us {@design}.
      Against the advice of the doctor, we shall {@design}.
      I write in haste, and by one candle, to say that we are to {@design}.
      It is agreed, now that the objector has gone, to {@design}.
      It has come to us, during a wakeful night, that we ought to {@design}.
      You have a trustworthy face, {member}, and we should like to borrow it while we {@design}.
      Our solicitor sees no objection, or none that will be found in time, if we {@design}.
      The founder would have wished us to {@design}, and we have reason to think that he still does.
  spied:
    intent: |
      (topic=sabotage) spoil somebody's arrangements
      (topic=destroy-resources) destroy somebody's stores
      (topic=attack-base) make a raid
      (topic=political-attack) raise a scandal
      (topic=espionage) do some spying of {target.their} own
      (topic=find-resources) look for a rival's weak place
      (topic=recruit) take on more people
      (topic=buy-trait) make a costly purchase
      (topic=gain-resources) call in some debts
      (topic=gain-influence) court the best families
      (!topic) take certain steps
    headline: |
      What the Blotter of {target} Says
      For {member}: The Intentions of {target}
      {target} Overheard
      A Report to {member} on {target}
    deed: |
      We have held the blotter of {target} up to a mirror. {target.they means|mean} to {@intent}.
      Our person in the linen cupboard reports that {target intends|intend} to {@intent}.
      The grate of {target} was not raked as well as it might have been, and we learn that {target.they is|are} about to {@intent}.
      You asked what {target is|are} about. {target.they proposes|propose} to {@intent}, and {target:believes|believe} that nobody knows.

moves.rank.promoted:
  headline: |
    {actor Advances|Advance} {member}
    Another Key for {member}
    {member} Is Asked Upstairs by {actor}
  deed: |
    (topic=overling) Your conduct has been observed, {member}, more closely than you knew. You will in future have people under you, and may use the front stairs.
    (topic=overling) We are pleased to raise you a step. A key is enclosed, and you will be told in time what it keeps in.
    (topic=boss) You are henceforth one of those who give the orders, {member}, and answer only to the chair. Your predecessor's things will be cleared by the morning.
    (topic=boss) A seat has fallen vacant at the upper table, and it is yours. You will now be told what the noise is.
    (!topic=overling|boss) We have the pleasure of advancing you in our service, {member}.

letter.terms: |
  Kindly burn this, and stir the ashes.
  The bearer is not to be asked in.
  Do not reply by the post.
  We remain, as ever, close at hand.
  If the seal was already broken, leave the house.
  Pray give our regards to your family, whose address we have.
  You need not acknowledge this. We shall know.
  Excuse the stain.
  Do not read this aloud, even alone.
  The ink will be gone by morning.
  Wrap up well.
  Believe us, yours most attentively.
  Not a word before the servants.
  Destroy the envelope too.

replace:
  letter.bridge: |
    I take up the pen again.
    There is another matter.
    I was interrupted, but it was nothing.
    The candle will last a little longer.
    I add this on the stairs.
    Pray read on.
    Now for the rest.
    There is more overleaf.
    I have changed my pen.
    Someone has just gone by.
    The house is quiet again.
    Bear with me.
    I come to the next item.
    I had almost forgotten.
    The clock has just struck.
    I have unsealed this to add more.
