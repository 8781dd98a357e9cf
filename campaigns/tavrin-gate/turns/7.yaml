deeds:
  - for: The Night Road
    against: The Gate Guard
    text: The Coroner's Office found that a smuggler killed on [[Goat Stair]] had been shot in the back, after he had put down his load.
    place: Goat Stair
    date: 16
reveal:
  - { entry: The Night Road/the-passengers, date: 23 }
recaps:
  - title: No Charge
    date: 23
    text: |
      The smugglers pay their debts. Last autumn, they said, they brought forty-four men in over the
      mountain, and took nothing for it. Asked why not, the oldest of them said that it was the second
      half of a journey, and she had been paid for the first.
