adjust:
  - faction: The Rearguard
    loses: [The Gatehouse]
    date: 2
    text: '[[The Rearguard]] raised the gate on the second, drew the pin from the windlass and left it on the step of [[the Dead House]].'
  - { faction: The Council of Twelve, gains: [The Gatehouse], quiet: true, date: 3 }
  - person: Andri Solèr
    status: captive
    captor: The Council of Twelve
    date: 2
    text: '[[Andri Solèr]] has given himself up, on condition that he be tried in the same room as the three who are left of the seven, and on the same day.'
news:
  - channel: hook
    to: Ursina Caduff
    headline: An Inquest on Eight Hundred and Forty-Three
    date: 15
    text: |
      [[Annetta Caprez]] asks the coroner to sit on the dead of both Novembers together, and to bring
      in one verdict by the Opening of the Pass. After that the road is clear, and the Duke, who has
      heard that his deserters are in Tavrin, will send a judge of his own.
recaps:
  - title: The Fourth Row
    date: 20
    text: |
      Nicolin and his father went out with a chisel to take one name off [[the Cairn]]. It was too cold
      for the work, and they agreed to leave it until spring.
