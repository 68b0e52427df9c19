# Model-written and model-labelled.
name: "subjective"
asks:
  - "Is this subjective?"
  - "The text gives a personal opinion."
  - "opinion"
  - "Is this a matter of taste or judgement?"
  - "Does the writer share their own view?"
  - "It is an evaluation rather than a fact."
  - "Is the statement opinionated?"
  - "Could reasonable people simply feel differently about this?"
denies:
  - "Is this objective?"
  - "The text sticks to facts."
  - "factual"
  - "Could this be checked or measured?"
  - "Is it neutral reporting?"
criteria:
  - {present: "Personal opinion or feeling", absent: "Checkable fact"}
  - {present: "Evaluates or judges", absent: "Reports or describes"}
  - {present: "Subjective", absent: "Objective"}
rates:
  - "How subjective is this?"
  - "Rate how opinionated the text is."
  - "Subjectivity"
  - "How much is opinion rather than fact?"
  - "How strongly does the writer's own view show?"
rubrics:
  - ["fact", "mixed", "opinion"]
  - ["objective", "subjective"]
  - ["low", "medium", "high"]
  - ["Purely factual", "Mostly factual", "Half and half", "Mostly opinion", "Pure opinion"]
  - ["Reports verifiable details", "Adds some colour", "Is chiefly a personal judgement"]
texts:
  0:
    - "The bridge is 412 metres long."
    - "The opinion poll surveyed 1,000 adults."
    - "The film won Best Picture at the festival."
    - "I bought the ticket on Monday."
    - "Revenue fell 12% in the second quarter."
    - "A detective returns to her home town to investigate a theft."
    - "The tablet contains 200 mg of ibuprofen."
    - "Three people were injured in the collision."
    - "The function returns a list of strings."
    - "The hotel has 84 rooms and a pool."
    - "The court published its opinion on 6 May."
    - "My train left at 7:42."
    - "Spiders have eight legs."
    - "The council voted nine to four."
  1:
    - "The fairly large garden faces south."
    - "It's a short walk, about 600 metres."
    - "Sales rose a solid 8% last year."
    - "The busy station serves six lines."
    - "The laptop weighs a light 1.1 kg."
    - "The well-known bakery opened in 1962."
    - "It was a chilly four degrees at kickoff."
    - "The lengthy report runs to 300 pages."
  2:
    - "It has a 6-inch screen, which I find a bit big."
    - "The meal cost 40 and was decent value."
    - "They scored twice, though they looked tired to me."
    - "The book has twelve chapters, and the last is the strongest."
    - "Built in 1930, it's a rather handsome building."
    - "The update adds tabs, a welcome change."
    - "Rates rose half a point, perhaps unwisely."
    - "The flat has two bedrooms and a charming kitchen."
  3:
    - "I think the sequel is better."
    - "The new logo looks cheap."
    - "Remote work suits most teams better, in my view."
    - "The service felt cold and impersonal."
    - "They should spend the money on parks instead."
    - "That's too much to pay for a sandwich."
    - "Her early albums have more heart."
    - "The plot is clever but a little smug."
    - "Tabs are nicer than spaces imo."
    - "The mayor has handled this poorly."
    - "Autumn is the nicest time to visit."
    - "This sofa is really comfy."
  4:
    - "Most beautiful song ever written."
    - "Coriander is disgusting and that's a fact."
    - "I adore everything about this city."
    - "A pompous, soulless, dreary mess."
    - "cats are just way better than dogs"
    - "Objectively the ugliest car on earth."
    - "Modern art is a ridiculous con."
    - "Nothing beats a rainy Sunday in bed."
    - "He's the most irritating character imaginable."
    - "Pure magic, it made my soul sing."
    - "Golf is unbearably boring."
    - "What a shameful, idiotic policy."
neutral_is_absent: false
