# Model-written and model-labelled.
name: "confused"
asks:
  - "Is the writer confused?"
  - "The user doesn't understand."
  - "confused"
  - "Does the sender seem lost?"
  - "Is this person struggling to make sense of something?"
  - "They need things explained more clearly."
  - "Is the customer puzzled?"
  - "The author is baffled."
denies:
  - "Does the writer seem clear about things?"
  - "The sender is not confused."
  - "Is there little or no sign of puzzlement?"
  - "This person basically follows what is going on."
criteria:
  - {present: "Does not understand", absent: "Shows no real confusion"}
  - {present: "Lost or puzzled", absent: "Clear-headed"}
  - {present: "Cannot make sense of it", absent: "Follows well enough"}
rates:
  - "How confused is the writer?"
  - "Rate the level of confusion."
  - "Confusion"
  - "How lost is the user?"
  - "How much trouble are they having understanding?"
rubrics:
  - ["clear", "unsure", "lost"]
  - ["none", "slight", "moderate", "strong", "total"]
  - ["low", "medium", "high"]
  - ["understands", "confused"]
  - ["Follows everything", "Checks a detail", "Misses an important part", "Cannot follow at all"]
texts:
  0:
    - "Got it, that makes perfect sense."
    - "I was confused before, but it's clear now."
    - "I understand exactly what you did and I'm furious."
    - "I lost my umbrella on the bus."
    - "Please send two boxes to the usual address."
    - "The confusion matrix is in the appendix."
    - "What time do you open?"
    - "The puzzle has a thousand pieces."
    - "Server's down, I know why, need access now."
    - "Crystal clear instructions, thanks."
    - "I'm so sad she's moving away."
    - "People confuse the twins but I never do."
    - "The charge is a duplicate, please reverse it."
    - "Ah, now I see how it works."
  1:
    - "Just to confirm, that's 3pm my time?"
    - "I think I follow, it's the second tab, right?"
    - "Makes sense, though is that with or without tax?"
    - "By Friday you mean this Friday, yes?"
    - "Mostly clear, just checking the room number."
    - "So I sign first and then scan it, correct?"
    - "Quick check: metric units throughout?"
    - "Understood, I assume the old card stops working."
  2:
    - "I get the first part but not the bit about credits."
    - "Not quite sure which form applies to me."
    - "Hmm, why are there two totals?"
    - "The diagram is a little unclear at step four."
    - "Is a workspace the same as a project, or not?"
    - "I sort of understand, could you give an example?"
    - "Slightly puzzled by the wording of clause six."
    - "Wait, which entrance did you mean?"
  3:
    - "I don't understand this bill at all."
    - "One email says approved and the other says denied. Which is it?"
    - "Sorry, you've lost me."
    - "What does any of this have to do with my order?"
    - "I've read it three times and still can't work out what to do."
    - "huh? i thought i already paid??"
    - "Where am I supposed to click? Nothing matches the guide."
    - "How can I owe money if I'm in credit?"
    - "I can't follow the lecture once the integrals start."
    - "Do I take two pills once or one pill twice? The label makes no sense."
    - "I'm mixed up about who's meeting whom."
    - "Why would it say that? I don't get it."
  4:
    - "I have absolutely no idea what's going on."
    - "what?? who?? none of this makes any sense"
    - "It might as well be in another language."
    - "I'm completely lost and don't even know what to ask."
    - "My head is spinning, every answer contradicts the last."
    - "I can't make head or tail of any of it."
    - "What account? What code? What is this even for?"
    - "Utterly baffled. Start again from the very beginning."
    - "The more you explain the less I understand, I'm totally at sea."
    - "I've been staring at this for hours and not one line means anything to me."
    - "i dont know what i pressed or where i am or what this screen is"
    - "Is it on, off, cancelled, booked? I'm hopelessly muddled."
neutral_is_absent: true
