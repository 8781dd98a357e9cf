adjust:
  - person: Major Dace Whitlock
    faction: The League
    role: doorman
    place: Corridor Forty
    text: Major Whitlock has had his bonds valued, and now keeps the door for the Shade Tenants' League.
    date: 8 Arrears
news:
  - channel: hook
    to: Odile Nakamura-Bell
    headline: A Long Tow
    date: 24 Arrears
    text: |
      [[Marguerite Sato]] has paid for your noodles. She wonders, purely as an old dispatcher, what
      is the largest thing that you have ever towed, and whether you could do it with the lights off.
