# Model-written and model-labelled.
name: "certain"
asks:
  - "Is the writer certain?"
  - "The claim is made with confidence."
  - "confident"
  - "Does the speaker sound sure?"
  - "Is it stated without hedging?"
  - "The author has little or no doubt."
  - "Is this a definite assertion?"
  - "Do they commit firmly to what they say?"
denies:
  - "Is the writer unsure?"
  - "The statement is hedged."
  - "Does the speaker have doubts?"
  - "uncertain"
  - "Is this just a guess?"
criteria:
  - {present: "Sure and definite", absent: "Doubtful or guessing"}
  - {present: "No hedging", absent: "Heavily hedged"}
  - {present: "Speaks with conviction", absent: "Speaks tentatively"}
rates:
  - "How certain is the writer?"
  - "Rate the confidence expressed."
  - "Certainty"
  - "How sure do they sound?"
  - "How firm is the claim?"
rubrics:
  - ["unsure", "fairly sure", "certain"]
  - ["No idea", "Guessing", "Leaning one way", "Confident", "Absolutely sure"]
  - ["low", "medium", "high"]
  - ["tentative", "definite"]
  - ["Admits not knowing", "Hedges heavily", "Hedges a little", "Leaves no room for doubt"]
texts:
  0:
    - "I honestly have no idea."
    - "Could be anything, who knows."
    - "I'm not at all certain what happened."
    - "Maybe yes, maybe no, can't tell."
    - "Your guess is as good as mine."
    - "I wish I could be sure, but I haven't a clue."
    - "dunno, cant remember at all"
    - "The data don't allow any conclusion."
    - "I keep changing my mind and can't decide."
    - "It's impossible for me to say when it'll ship."
    - "I definitely don't know enough to answer that."
    - "Was it Monday? Thursday? It's all a blur."
  1:
    - "It might be the battery, perhaps."
    - "I vaguely recall paying, but don't quote me."
    - "Possibly a virus, hard to say."
    - "At a guess, around forty?"
    - "I may be wrong, but maybe it's the cache."
    - "Certain parts might need replacing, I'm not sure."
    - "We could conceivably finish in May."
    - "i guess it was him? not sure tho"
    - "This tentatively hints at a link."
    - "I suppose it could work, though I have doubts."
  2:
    - "I think it's probably the router."
    - "It should arrive by Friday."
    - "Seems likely they'll agree."
    - "I believe I locked it."
    - "More likely than not it's a sprain."
    - "As far as I know the shop's open."
    - "Chances are it'll rain."
    - "The evidence suggests a modest effect."
  3:
    - "I'm confident we'll hit the date."
    - "It's the alternator, I've seen this before."
    - "I checked, and the payment left on Monday."
    - "She'll get the job, I'm sure."
    - "The logs clearly show a timeout."
    - "That won't fit through the door."
    - "I know I returned that book."
    - "We firmly expect growth next year."
    - "Trust me, it's the second left."
    - "The test confirms a fracture."
    - "No, that isn't my signature."
    - "This is the right part for your model."
  4:
    - "I am one hundred percent sure."
    - "There's no doubt whatsoever that it was him."
    - "I'd bet my house on it."
    - "It absolutely, definitely will not work."
    - "I saw it with my own eyes and I'll swear to it."
    - "Guaranteed, no ifs or maybes."
    - "This is proven beyond all question."
    - "zero chance im wrong about this"
    - "I have never been more certain of anything."
    - "We categorically did not receive it."
    - "Mark my words, they will win."
    - "It can't possibly be anything else."
neutral_is_absent: false
