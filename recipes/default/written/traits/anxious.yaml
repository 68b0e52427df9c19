# Model-written and model-labelled.
name: "anxious"
asks:
  - "Is the writer anxious?"
  - "The sender is worried."
  - "anxious"
  - "Does this person sound scared or nervous?"
  - "Is fear being expressed?"
  - "They are stressed about what might happen."
  - "Does the user need reassurance?"
  - "The author is on edge."
denies:
  - "Is the writer at ease?"
  - "The sender is not really worried."
  - "Does this person seem unafraid?"
  - "There is little or no anxiety here."
criteria:
  - {present: "Worried or frightened", absent: "Untroubled by fear"}
  - {present: "Dreads what may happen", absent: "Shows no dread"}
  - {present: "Nervous and seeking reassurance", absent: "Not nervous"}
rates:
  - "How anxious is the writer?"
  - "Rate the level of worry."
  - "Anxiety"
  - "How frightened do they sound?"
  - "How nervous is this person?"
rubrics:
  - ["relaxed", "uneasy", "panicking"]
  - ["none", "mild", "moderate", "high", "extreme"]
  - ["low", "medium", "high"]
  - ["unworried", "worried"]
  - ["At ease", "A passing concern", "Preoccupied with worry", "Overwhelmed by fear"]
texts:
  0:
    - "No worries, Thursday's fine."
    - "I'm not nervous at all, I've done this loads."
    - "This is outrageous, get me your manager."
    - "I'm afraid we're out of the salmon."
    - "Can't wait for the trip!"
    - "The panic bar on the exit door has been fitted."
    - "Server's down. I've paged the team and we'll have it up shortly."
    - "We stress test every release."
    - "Such a relief, the results were clear."
    - "I miss my old school."
    - "Please update my address."
    - "Feeling calm and well prepared."
    - "The lecture covered the nervous system."
    - "Scary good deal on those boots."
  1:
    - "Hope the weather holds for Saturday."
    - "Just checking the payment went through okay."
    - "A few butterflies, but mostly excited."
    - "Slight concern about parking, we'll manage."
    - "Fingers crossed it fits."
    - "It's probably nothing, but thought I'd ask."
    - "Hope I packed enough."
    - "Wondering if I left the hall light on, oh well."
  2:
    - "I'm a bit worried the parcel's gone missing."
    - "Kind of nervous about the interview."
    - "The restructure has me a little uneasy."
    - "Should I be concerned about this mole?"
    - "I keep wondering if I said the wrong thing."
    - "The connection is only 40 minutes, which bothers me."
    - "Money's tight and it's on my mind."
    - "She's usually home by now, hmm."
  3:
    - "I can't sleep for thinking about the results."
    - "What if they reject it and we lose the house?"
    - "I'm really scared someone has my card details."
    - "My stomach's in knots about tomorrow."
    - "Please tell me my photos aren't gone, please."
    - "I keep checking my phone every minute for news."
    - "Dreading the meeting, I think they're going to fire me."
    - "is it normal for the baby to breathe like that?? im so worried"
    - "Sorry to write again, I just can't stop fretting about the visa."
    - "Every noise downstairs makes me jump."
    - "I feel sick whenever a bill comes."
    - "I've rechecked the form ten times and I'm sure I'll be in trouble."
  4:
    - "I'm shaking and can't breathe, I'm so scared."
    - "oh god oh god she's not answering what do i do"
    - "I'm terrified, someone is trying the door handle."
    - "Heart pounding, hands numb, I can't get on that plane."
    - "I'm having a full panic attack in the exam hall."
    - "Please please help, I'm freaking out, all our savings are in there."
    - "I haven't eaten in days, the dread never stops."
    - "I'm petrified I won't wake up from the operation."
    - "Can't find my son anywhere, I'm out of my mind!"
    - "My thoughts are racing and I'm sure something terrible is coming."
    - "I'm too frightened to leave the house."
    - "everything is going to go wrong i cant calm down i cant"
neutral_is_absent: true
