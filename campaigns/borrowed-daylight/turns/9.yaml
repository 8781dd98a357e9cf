recaps:
  - title: Three Days' Dark
    date: 27 Penumbra
    text: |
      The crew ran lamp oil to [[Farside Array]] ahead of the Eclipse, and Ximena looked through the
      wrong eyepiece. [[Dr. Wen Abara]] asked whether they would like to sit down.
reveal:
  - { entry: The Dark Sky Society/the-new-star, announce: true, date: 27 Penumbra }
rumors:
  - text: It's the directors, coming back with the capital.
    truth: false
    date: 28 Penumbra
    speaker: a bondholder
    place: The Terraces
