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
    (topic=recruit) <take on more people|fill the empty beds|add to our numbers>
    (topic=buy-trait) <make a costly acquisition|lay out our savings on a lasting advantage>
    (topic=gain-resources) <call in what we are owed|remind certain persons of their debts|raise money among those who dare not refuse>
    (topic=gain-influence) <make ourselves agreeable to the right people|cultivate the best families|get ourselves better liked>
    (!topic) take certain steps
  aimed:
    headline: |
      {actor} to {member}, Concerning {target}
      For {member}: A Word About {target}
      {member} Is Told of a Design on {target}
      What {actor Has|Have} in Mind for {target}
      {member} Hears From {actor} in {month}
      A Note for {member} on the Subject of {target}
      {target}: For the Eyes of {member}
      {month}: {actor Confides|Confide} in {member}
    deed: |
      We think it right that you should know, {member}, that we mean this month to {@design}.
      It was resolved last night, with the blinds down, to {@design}. Your help would be remembered.
      You will oblige us by keeping your evenings free. We intend to {@design}.
      Pray do not be alarmed by anything that you hear this month. We are going to {@design}.
      The time has come to {@design}. Wear something that will wash.
      After prayer and a look at the accounts, we have decided to {@design}.
      I am directed to inform you that we propose to {@design}, and to ask after your health.
      Nothing is in writing but this: we shall {@design} before {next-month}.
      We have been patient, {member}, and have not enjoyed it. We are now to {@design}.
      Should you wish to be useful, there is a plan to {@design}.
      A cab may call for you. If it does, it is because we are about to {@design}.
      You were missed at the meeting, where it was agreed to {@design}.
  own:
    headline: |
      {actor Writes|Write} to {member}
      Household News for {member}
      {member} Is Kept Informed by {actor}
      A Line to {member} in {month}
      For {member}: The Business of {month}
      {actor} to {member}, Under Plain Cover
      {month}: A Circular From {actor}
    deed: |
      There is a domestic matter, {member}: we mean to {@design}.
      You will be glad to hear that we intend to {@design}.
      It has been thought prudent to {@design}, and your assistance would be noticed.
      The committee sat late, and rose determined to {@design}.
      We are going to {@design}. If asked, you have always found us most respectable.
      Before the nights get any worse we should like to {@design}.
      Kindly hold yourself ready, {member}, to help us {@design}.
      Against the advice of the doctor, we shall {@design}.
      I write in haste, and by one candle, to say that we are to {@design}.
      It is proposed to {@design}. There were no objections, once the objector had gone.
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
