reveal:
  - { entry: Doctor Vital Huonder/the-copy, date: 26 }
recaps:
  - title: The Physician's Copy
    date: 26
    text: |
      Tahmina had called on [[Doctor Vital Huonder]] every week since March, and talked only of
      medicine. This week he took a paper out of the lining of his bag. He examined two hundred men
      that evening, and found frostbite, hunger and flux. The last line reads: "There is no reason
      why they should not come in."
